-- A row of a list.
INSERT INTO entry (
  import_id, line, cells, question, variant, asked, unasked_status, unasked_reason,
  episode_of, rating, rated_on, viewings, played, rewatch, address, message_key, correlation_id
) VALUES (
  :#importId, :#line, :#cells, :#question, :#variant, :#asked, :#unaskedStatus, :#unaskedReason,
  :#episodeOf, :#history.rating, :#history.ratedOn, :#history.viewings, :#history.played,
  :#history.rewatch, :#metadata.address, :#metadata.messageKey, :#metadata.correlationId
)
