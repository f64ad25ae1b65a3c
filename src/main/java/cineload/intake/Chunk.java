package cineload.intake;

import cineload.imports.Import;
import java.util.List;

/**
 * Consecutive rows of one import that are written in one transaction.
 *
 * @param after the last line of the chunk before it
 * @param stored whether they are in the database already, and were held back by the route "row"
 */
public record Chunk(Import into, List<ParsedRow> rows, int after, boolean stored) {
  public Chunk with(List<ParsedRow> others) {
    return new Chunk(into, others, after, stored);
  }
}
