package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/parlour/parlour/play"
)

// migrations[n] takes the schema from version n to the next. One that has been
// released never changes, and a new one must suit the servers still running.
var migrations = []string{`
	CREATE TABLE parlour_logs (
		name   text COLLATE "C" PRIMARY KEY,
		length bigint NOT NULL,
		due    timestamptz
	);
	CREATE INDEX ON parlour_logs (due) WHERE due IS NOT NULL;

	CREATE TABLE parlour_appends (
		name    text COLLATE "C",
		length  bigint,        -- of the log, with this append
		records text NOT NULL, -- a line each
		PRIMARY KEY (name, length)
	)`,
}

// migrationLock is "parlour" in ASCII.
const migrationLock int64 = 0x7061726c6f7572

// migrate has servers take turns, as even CREATE TABLE IF NOT EXISTS fails in a race.
// Each statement must see what the server before has committed.
func migrate(ctx context.Context, pool *pgxpool.Pool) error {
	return pgx.BeginTxFunc(ctx, pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, migrationLock); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, `CREATE TABLE IF NOT EXISTS parlour_schema (version integer PRIMARY KEY)`); err != nil {
			return err
		}
		var version int
		if err := tx.QueryRow(ctx, `SELECT coalesce(max(version), 0) FROM parlour_schema`).Scan(&version); err != nil {
			return err
		}
		if version > len(migrations) {
			return play.Translations().Error(play.ErrNewerFormat,
				play.NumberArg("version", version), play.NumberArg("known", len(migrations)))
		}
		for ; version < len(migrations); version++ {
			if _, err := tx.Exec(ctx, migrations[version]); err != nil {
				return err
			}
			if _, err := tx.Exec(ctx, `INSERT INTO parlour_schema VALUES ($1)`, version+1); err != nil {
				return err
			}
		}
		return nil
	})
}
