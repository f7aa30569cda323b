package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/table"
)

// A folder of the first format has two files for each room: ID.party.json, and
// once the cards are dealt, the journal ID.DEAL.parlour.
const partySuffix = ".party.json"

// upgradedFolder is where a room's files of the first format go, once it is in the store.
const upgradedFolder = "upgraded"

// Import copies the tables of a data folder, of any release, to where config
// keeps its own, and returns how many it copied. The players keep their seats.
//
// The folder must not be in use, and its tables are left as they are. One that has
// been copied before is passed over, so it is safe to run Import again. If some
// cannot be read, it copies the rest, and the error names each.
func Import(ctx context.Context, config Config, folder string) (tables int, err error) {
	if config.Store == nil && config.Folder == "" {
		return 0, errors.New("the config has neither a Store nor a Folder to import into")
	}
	if _, err := os.ReadDir(folder); err != nil {
		return 0, err
	}
	from, err := table.OpenFolder(folder)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	s, err := newServer(config)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()

	tables, err = s.copyRooms(ctx, from)
	ids, unlisted := oldRooms(folder)
	for _, id := range ids {
		_, copied, failure := s.importOldRoom(ctx, folder, id)
		if copied {
			tables++
		}
		err = errors.Join(err, failure)
	}
	return tables, errors.Join(err, unlisted)
}

// copyRooms copies the rooms last, so that none is ever seen without its table.
func (s *Server) copyRooms(ctx context.Context, from table.Store) (rooms int, err error) {
	names, err := from.List(ctx, "", time.Time{})
	if err != nil {
		return 0, err
	}
	var failures error
	for _, wantRoom := range []bool{false, true} {
		for _, name := range names {
			if strings.HasPrefix(name, roomPrefix) != wantRoom || strings.HasPrefix(name, leasePrefix) {
				continue
			}
			log, err := from.Read(ctx, name, 0)
			if err != nil {
				failures = errors.Join(failures, err)
				continue
			}
			if wantRoom {
				log.Due = time.Now().Add(s.config.Expiry)
			}
			switch err := s.host.Append(ctx, name, 0, log.Due, log.Records...); {
			case unlessBeaten(err) != nil:
				return rooms, errors.Join(failures, err)
			case err == nil && wantRoom:
				rooms++
			}
		}
	}
	return rooms, failures
}

// upgradeFolder moves the rooms of the first format into the store. One that
// cannot be read is logged, and left as it is.
func (s *Server) upgradeFolder(ctx context.Context) error {
	folder := s.config.Folder
	ids, err := oldRooms(folder)
	for _, id := range ids {
		files, _, err := s.importOldRoom(ctx, folder, id)
		if err == nil {
			err = moveInto(filepath.Join(folder, upgradedFolder), files)
		}
		if err != nil {
			s.config.Logger.Warn("cannot resume a table", "error", err)
		}
	}
	return err
}

func moveInto(folder string, files []string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	for _, file := range files {
		if err := os.Rename(file, filepath.Join(folder, filepath.Base(file))); err != nil {
			return err
		}
	}
	return nil
}

func oldRooms(folder string) (ids []string, err error) {
	files, err := os.ReadDir(folder)
	for _, file := range files {
		if id, ok := strings.CutSuffix(file.Name(), partySuffix); ok {
			ids = append(ids, id)
		}
	}
	return ids, err
}

// importOldRoom stores a room of the first format, unless it is there already, and names its files.
func (s *Server) importOldRoom(ctx context.Context, folder, id string) (files []string, copied bool, err error) {
	files = []string{filepath.Join(folder, id+partySuffix)}
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s: %w", files[len(files)-1], err)
		}
	}()
	p, game, err := s.readOldParty(files[0])
	if err != nil {
		return files, false, err
	}
	if p.Deal > 0 {
		p.Table = fmt.Sprintf("%s.%d", id, p.Deal)
		files = append(files, filepath.Join(folder, p.Table+".parlour"))
	}
	r := &room{server: s, id: id}
	if err := r.refresh(ctx); !errors.Is(err, errNoTable) || r.Expired {
		return files, false, err
	}
	if p.Deal > 0 {
		if err := s.importJournal(ctx, files[1], p, game); err != nil {
			return files, false, err
		}
	}
	err = r.store(ctx, p)
	return files, err == nil, unlessBeaten(err)
}

func (s *Server) readOldParty(path string) (p party, game match.Game, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return p, game, err
	}
	if err := json.Unmarshal(text, &p); err != nil {
		return p, game, err
	}
	if !slices.ContainsFunc(p.Players, player.isPerson) {
		return p, game, errors.New("nobody has a seat")
	}
	game, err = match.Find(p.Game, s.config.Games...)
	return p, game, err
}

func (s *Server) importJournal(ctx context.Context, path string, p party, game match.Game) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it is only read
	m, err := match.LoadJournal(file, game)
	if err != nil {
		return err
	}
	if m.Players() != len(p.Players) {
		return fmt.Errorf("it has %d players for %d seats", m.Players(), len(p.Players))
	}
	return unlessBeaten(s.startTable(ctx, p.seating, m))
}
