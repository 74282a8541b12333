-- CreateTable
CREATE TABLE "RunScore" (
    "runId" TEXT NOT NULL,
    "scorer" TEXT NOT NULL,
    "cutShort" BOOLEAN NOT NULL,
    "trainSeconds" DOUBLE PRECISION,
    "samples" DOUBLE PRECISION,
    "precision" DOUBLE PRECISION,
    "recall" DOUBLE PRECISION,
    "f1" DOUBLE PRECISION,
    "accuracy" DOUBLE PRECISION,
    "mcc" DOUBLE PRECISION,
    "aucPr" DOUBLE PRECISION,
    "auroc" DOUBLE PRECISION,
    "f4" DOUBLE PRECISION,
    "prevalence" DOUBLE PRECISION,
    "episodeRecall" DOUBLE PRECISION,
    "falseAlarmsPerHour" DOUBLE PRECISION,
    "confusion" DOUBLE PRECISION[],

    CONSTRAINT "RunScore_pkey" PRIMARY KEY ("runId","scorer")
);

-- AddForeignKey
ALTER TABLE "RunScore" ADD CONSTRAINT "RunScore_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The scores of a flat confusion matrix, as scoreConfusion in packages/ml gives them.
CREATE FUNCTION score_confusion(cells float8[]) RETURNS jsonb LANGUAGE plpgsql IMMUTABLE AS $$ BEGIN
  RETURN (
    SELECT jsonb_build_object(
      'confusion', cells,
      'samples', sum(actual),
      'precision', avg(coalesce(hits / nullif(predicted, 0), 0)),
      'recall', avg(coalesce(hits / nullif(actual, 0), 0)),
      'f1', avg(coalesce(2 * hits / nullif(actual + predicted, 0), 0)),
      'accuracy', coalesce(sum(hits) / nullif(sum(actual), 0), 0),
      'mcc', coalesce(
        (sum(hits) * sum(actual) - sum(actual * predicted))
          / nullif(sqrt((sum(actual) ^ 2 - sum(predicted ^ 2)) * (sum(actual) ^ 2 - sum(actual ^ 2))), 0),
        0))
    FROM (
      SELECT cells[4 * class + 1] AS hits,
        cells[3 * class + 1] + cells[3 * class + 2] + cells[3 * class + 3] AS actual,
        cells[class + 1] + cells[class + 4] + cells[class + 7] AS predicted
      FROM generate_series(0, 2) class
    ) classes);
END $$;

CREATE FUNCTION store_run_scores(run_id text, result jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  -- Each look into the stored value would decompress it again.
  brief jsonb := result - 'slices';
BEGIN
  WITH given (scorer, value) AS (VALUES
    ('test', coalesce(brief #> '{test,model}', brief -> 'test')),
    ('validation', brief -> 'validation'),
    ('unseen', brief #> '{unseen,model}'),
    ('momentum', brief #> '{baselines,momentum}'),
    ('majority', brief #> '{baselines,majority}'),
    ('shortGaps', brief #> '{test,rules,shortGaps}'),
    ('quickCancels', brief #> '{test,rules,quickCancels}')
  ), scored AS (
    SELECT scorer, CASE jsonb_typeof(value)
      WHEN 'array' THEN score_confusion(string_to_array(translate(value::text, '[]', ''), ',')::float8[])
      ELSE value || jsonb_build_object('samples', value -> 'events')
    END AS scores
    FROM given WHERE jsonb_typeof(value) IN ('array', 'object')
  ), gains AS (
    -- Over the momentum rule, or over whichever of the spoofing rules does better on that measure.
    SELECT measure, max((scores ->> measure)::float8) FILTER (WHERE scorer = 'test')
      - max((scores ->> measure)::float8) FILTER (WHERE scorer IN ('momentum', 'shortGaps', 'quickCancels')) AS gain
    FROM scored, unnest(ARRAY['precision', 'recall', 'f1', 'accuracy', 'mcc', 'aucPr', 'auroc', 'f4']) AS measure
    GROUP BY measure
  )
  INSERT INTO "RunScore"
  SELECT stored.*
  FROM (TABLE scored UNION ALL SELECT 'gain', jsonb_object_agg(measure, gain) FROM gains) AS every_scorer,
    jsonb_populate_record(NULL::"RunScore", scores || jsonb_build_object(
      'runId', run_id,
      'scorer', scorer,
      'cutShort', brief @> '{"stopReason": "max-seconds"}',
      'trainSeconds', brief -> 'trainSeconds')) AS stored
  WHERE scores IS NOT NULL;
END $$;

CREATE FUNCTION follow_run_result() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  IF OLD.result IS NOT NULL THEN
    DELETE FROM "RunScore" WHERE "runId" = OLD.id;
  END IF;
  IF jsonb_typeof(NEW.result) = 'object' THEN
    PERFORM store_run_scores(NEW.id, NEW.result);
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER scores_of_new_run AFTER INSERT ON "Run"
  FOR EACH ROW WHEN (NEW.result IS NOT NULL) EXECUTE FUNCTION follow_run_result();
CREATE TRIGGER scores_of_new_result AFTER UPDATE OF result ON "Run"
  FOR EACH ROW EXECUTE FUNCTION follow_run_result();

SELECT count(store_run_scores(id, result)) FROM "Run" WHERE jsonb_typeof(result) = 'object';
ANALYZE "RunScore";
