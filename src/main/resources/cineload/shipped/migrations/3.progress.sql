-- Once the rows, outcomes and corrections are in place, each import gets its state and its counts back.

UPDATE import SET recorded_line = COALESCE((SELECT MAX(line) FROM entry WHERE import_id = import.id), 0);

-- An outcome that was being judged again has the date 1, and so has expired.
UPDATE import SET
  counted_line = recorded_line,
  judge_loaded_before = 2,
  state       = (SELECT state       FROM cineload2_import old WHERE old.id = import.id),
  finished_at = (SELECT finished_at FROM cineload2_import old WHERE old.id = import.id),
  loaded      = (SELECT loaded      FROM cineload2_import old WHERE old.id = import.id),
  unsure      = (SELECT unsure      FROM cineload2_import old WHERE old.id = import.id),
  not_found   = (SELECT not_found   FROM cineload2_import old WHERE old.id = import.id),
  invalid     = (SELECT invalid     FROM cineload2_import old WHERE old.id = import.id),
  failed      = (SELECT failed      FROM cineload2_import old WHERE old.id = import.id),
  skipped     = (SELECT skipped     FROM cineload2_import old WHERE old.id = import.id),
  no_film     = (SELECT no_film     FROM cineload2_import old WHERE old.id = import.id);
