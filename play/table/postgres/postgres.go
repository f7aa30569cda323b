// Package postgres keeps tables in PostgreSQL, so that several servers can share
// them. It is a module of its own: only those who use it depend on its driver.
//
// Give a [Store] to a [table.Host] or to the web table, or run cmd/web.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/parlour/parlour/play/table"
)

// timeout limits the work that the store does under no caller's context.
const timeout = 5 * time.Second

// A Store is a [table.Store], a [table.Notifier] and a [table.BatchReader] in a
// PostgreSQL database. It is made by [Open], and is safe for concurrent use.
type Store struct {
	pool    *pgxpool.Pool
	writes  chan *write
	ctx     context.Context // ends at Close
	cancel  context.CancelFunc
	writers sync.WaitGroup
}

// Open connects to a database, and makes or upgrades the tables named parlour_*
// in the first schema of its search_path. Any number of servers may do so at once.
// If a later release has upgraded them, the error matches play.ErrNewerFormat.
//
// url is as [pgxpool.ParseConfig] reads it, so pool_max_conns sets the size of
// the pool. Each [table.Host] has one more connection, to listen on. Behind a
// transaction pooler that lacks prepared statements, add default_query_exec_mode=exec.
func Open(ctx context.Context, url string) (*Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = timeout // or attempts made in an outage could fill the pool long after it
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	if err := migrate(ctx, pool); err != nil {
		pool.Close()
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	s := &Store{pool: pool, writes: make(chan *write)}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	for range max(config.MaxConns/2, 1) { // the rest are left for reading
		s.writers.Go(s.writeBatches)
	}
	return s, nil
}

// Close closes the connections. Close the hosts that use the store first.
func (s *Store) Close() error {
	s.cancel()
	s.writers.Wait()
	s.pool.Close()
	return nil
}

// One statement, so that the length and the records are of one moment.
const readSQL = `
	SELECT length, due, (
		SELECT string_agg(records, E'\n' ORDER BY a.length) FROM parlour_appends a
		WHERE a.name = $1 AND a.length > $2::bigint)
	FROM parlour_logs WHERE name = $1`

// Read implements [table.Store].
func (s *Store) Read(ctx context.Context, name string, after int) (table.Log, error) {
	var log table.Log
	if table.CheckAppend(name) != nil {
		return log, nil
	}
	var due pgtype.Timestamptz
	var text pgtype.Text
	err := s.pool.QueryRow(ctx, readSQL, name, after).Scan(&log.Len, &due, &text)
	if errors.Is(err, pgx.ErrNoRows) {
		return log, nil
	}
	if err != nil {
		return table.Log{}, err
	}
	log.Due = due.Time
	if wanted := log.Len - max(after, 0); wanted > 0 {
		records := strings.Split(text.String, "\n") // the first append may begin before after
		if !text.Valid || len(records) < wanted {
			return table.Log{}, fmt.Errorf("parlour_appends lacks records of the log %s", name)
		}
		log.Records = records[len(records)-wanted:]
	}
	return log, nil
}

// List implements [table.Store].
func (s *Store) List(ctx context.Context, prefix string, dueBy time.Time) ([]string, error) {
	// '~' sorts after every character of a name.
	const sql = `SELECT name FROM parlour_logs WHERE name >= $1 AND name < $1 || '~'`
	var rows pgx.Rows // which also report the query's error
	if dueBy.IsZero() {
		rows, _ = s.pool.Query(ctx, sql+` ORDER BY name`, prefix)
	} else {
		rows, _ = s.pool.Query(ctx, sql+` AND due <= $2 ORDER BY name`, prefix, dueBy)
	}
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// Lens implements [table.BatchReader].
func (s *Store) Lens(ctx context.Context, names []string) ([]int, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT coalesce(length, 0)
		FROM unnest($1::text[]) WITH ORDINALITY AS asked (name, place) LEFT JOIN parlour_logs USING (name)
		ORDER BY place`, names)
	return pgx.CollectRows(rows, pgx.RowTo[int])
}
