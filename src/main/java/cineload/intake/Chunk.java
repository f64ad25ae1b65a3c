package cineload.intake;

import cineload.db.queue.Asking;
import java.util.List;

/** Rows of one import that travel together. */
public record Chunk(List<Asking> rows) {}
