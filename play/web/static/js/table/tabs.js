// Shares the site's connections among its tabs. A browser allows six in all, and
// a stream holds one for good, so only the tabs last in use may stream.

import { newKey } from "../api.js";

const MOST_STREAMS = 3;

/** Calls giveWay when this tab should close its stream. */
export function shareStreams(giveWay) {
  const me = newKey();
  const newer = new Set();
  const channel = new BroadcastChannel("parlour.streams");
  channel.onmessage = ({ data: { tab, streaming } }) => {
    if (streaming) newer.add(tab);
    else newer.delete(tab);
    if (newer.size >= MOST_STREAMS) giveWay();
  };
  return {
    claim() {
      newer.clear();
      channel.postMessage({ tab: me, streaming: true });
    },
    release: () => channel.postMessage({ tab: me, streaming: false }),
  };
}
