package cineload.intake;

import cineload.db.Paging;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.HistoryColumns;
import cineload.imports.Import;
import cineload.imports.MessageMetadata;
import cineload.library.ReadAhead;
import cineload.match.Status;
import cineload.read.Chunks;
import cineload.read.Row;
import cineload.read.SurveyedList;
import cineload.title.Wanted;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.stream.Streams;

/** Gives the rows that an import has yet to record, a chunk at a time. */
public record ChunkSource(Entries entries) {
  /** Fewer transactions write less, so chunks are up to four times as large if the heap allows. */
  private static final int SIZE_FACTOR =
      (int) Math.max(1, Math.min(4, Runtime.getRuntime().maxMemory() / 60_000_000));

  /** Returns the list's unrecorded rows or, once all are recorded, the rows that were held back. */
  public Stream<Chunk> chunks(ListToRecord recording) throws IOException {
    Import into = recording.into();
    SurveyedList listing = recording.listing();
    boolean stored = listing == null || into.isRecorded();
    Function<Row, Wanted> reader = into.layout().reader();
    Stream<List<Row>> source =
        listing == null || stored ? heldBack(into) : unrecorded(listing, into.recordedLine());
    Iterator<List<Row>> chunks = source.iterator();
    AtomicInteger last = new AtomicInteger(into.recordedLine());
    return ReadAhead.<ParsedRow>of(
            () ->
                !chunks.hasNext()
                    ? List.of()
                    : chunks.next().stream()
                        .map(
                            row ->
                                new ParsedRow(
                                    row,
                                    reader.apply(row),
                                    HistoryColumns.of(
                                        into.layout().diary().read(row.cells(), into.startedAt())),
                                    null,
                                    MessageMetadata.NONE))
                        .toList())
        .map(
            rows ->
                new Chunk(
                    into, rows, last.getAndSet(rows.get(rows.size() - 1).row().line()), stored))
        .onClose(source::close);
  }

  private static Stream<List<Row>> unrecorded(SurveyedList listing, int recordedLine)
      throws IOException {
    Chunks chunks = listing.chunks(SIZE_FACTOR * listing.layout().chunkRows());
    return Streams.of(chunks)
        .map(rows -> rows.stream().filter(row -> row.line() > recordedLine).toList())
        .filter(rows -> !rows.isEmpty())
        .onClose(() -> IOUtils.closeQuietly(chunks));
  }

  private Stream<List<Row>> heldBack(Import of) {
    if (of.counts().of(Status.SKIPPED) + of.counts().of(Status.FAILED) == 0) {
      return Stream.empty();
    }
    return Paging.after(
        last ->
            entries
                .heldBackFrom(of.id(), last.map(Row::line).orElse(0) + 1, of.layout().chunkRows())
                .stream()
                .map(Entry::row)
                .toList());
  }
}
