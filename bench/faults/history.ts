/**
 * Has PostgreSQL note each change of state in the transaction that makes it. Polling would miss a state that is wrong
 * for a moment, or a run that finishes twice. `history.work` is what is running, and who last wrote to it.
 */
export const KEEP_HISTORY = `
  CREATE SCHEMA history;
  CREATE TABLE history.changes (
    kind text, id text, status text, attempt int, step int,
    writer text DEFAULT current_setting('application_name'),
    transaction xid8 DEFAULT pg_current_xact_id(), at timestamptz DEFAULT clock_timestamp()
  );
  CREATE INDEX ON history.changes (id, at);
  CREATE VIEW history.work AS
    SELECT last.* FROM
      (SELECT id FROM "Run" WHERE status = 'running' UNION SELECT id FROM "Import" WHERE status = 'running') running,
      LATERAL (SELECT * FROM history.changes WHERE id = running.id AND kind <> 'day' ORDER BY at DESC LIMIT 1) last
    WHERE last.at > pg_postmaster_start_time();
  CREATE FUNCTION history.note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    CASE TG_TABLE_NAME
      WHEN 'Run' THEN INSERT INTO history.changes VALUES ('run', NEW.id, NEW.status, NEW.attempt, NEW.step);
      WHEN 'Import' THEN INSERT INTO history.changes VALUES ('import', NEW.id, NEW.status);
      WHEN 'StockDay' THEN INSERT INTO history.changes
        VALUES ('day', NEW."importId", CASE WHEN NEW."stockId" IS NULL THEN 'hidden' ELSE 'visible' END);
    END CASE;
    RETURN NULL;
  END $$;
  CREATE TRIGGER note AFTER UPDATE ON "Run" FOR EACH ROW
    WHEN ((OLD.status, OLD.attempt, OLD.step, OLD.result, OLD."finishedAt")
      IS DISTINCT FROM (NEW.status, NEW.attempt, NEW.step, NEW.result, NEW."finishedAt"))
    EXECUTE FUNCTION history.note();
  CREATE TRIGGER note AFTER UPDATE ON "Import" FOR EACH ROW WHEN (OLD.status <> NEW.status)
    EXECUTE FUNCTION history.note();
  CREATE TRIGGER note AFTER INSERT OR UPDATE OF "stockId" ON "StockDay" FOR EACH ROW
    EXECUTE FUNCTION history.note();`;
