package cineload.intake;

import cineload.db.imports.Entries;
import cineload.db.imports.Entry;
import cineload.db.imports.Import;
import cineload.db.queue.Asking;
import cineload.db.queue.Recorder;
import cineload.match.Status;
import cineload.read.Chunks;
import cineload.read.Listing;
import cineload.read.Row;
import cineload.result.ReadAhead;
import cineload.title.Wanted;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.stream.Streams;

/** Gives the rows that an import has yet to record, a chunk at a time. */
public record ChunkSource(Entries entries, Recorder recorder) {

  /** Those of its list while that is being read, and afterwards those that were held back. */
  public Stream<Chunk> chunks(Recording recording) throws IOException {
    Import into = recording.into();
    Listing listing = recording.listing();
    Function<Row, Wanted> reader = into.layout().reader();
    Stream<List<Row>> source =
        listing != null && !into.isRecorded() ? read(listing) : heldBack(into);
    Iterator<List<Row>> chunks = source.iterator();
    return ReadAhead.<Asking>of(
            () ->
                !chunks.hasNext()
                    ? List.of()
                    : chunks.next().stream()
                        .map(row -> new Asking(into, row, reader.apply(row), null, null))
                        .toList())
        .map(rows -> new Chunk(recorder.open(rows)))
        .onClose(source::close);
  }

  private static Stream<List<Row>> read(Listing listing) throws IOException {
    Chunks chunks = listing.chunks();
    return Streams.of(chunks).onClose(() -> IOUtils.closeQuietly(chunks));
  }

  private Stream<List<Row>> heldBack(Import of) {
    if (of.counts().of(Status.SKIPPED) + of.counts().of(Status.FAILED) == 0) {
      return Stream.empty();
    }
    IntFunction<List<Row>> after =
        line ->
            entries.heldBackAfter(of.id(), line, of.layout().chunkRows()).stream()
                .map(Entry::row)
                .toList();
    return Stream.iterate(
        after.apply(0),
        rows -> !rows.isEmpty(),
        rows -> after.apply(rows.get(rows.size() - 1).line()));
  }
}
