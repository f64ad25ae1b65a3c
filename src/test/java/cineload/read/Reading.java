package cineload.read;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.problem.Problem;
import cineload.title.Wanted;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Reads content as a file that was handed in. */
final class Reading {
  private Reading() {}

  static Parcel open(String name, byte[] content, ColumnChoice choice) throws IOException {
    return Parcel.open(
        new ByteArrayInputStream(content), name, choice, PathUtils.getTempDirectory());
  }

  static List<Row> rows(Listing listing) throws IOException {
    List<Row> rows = new ArrayList<>();
    try (Chunks chunks = listing.chunks()) {
      chunks.forEachRemaining(rows::addAll);
    }
    assertThat(rows).hasSize(listing.size());
    assertThat(rows.stream().map(Row::line)).isSorted().doesNotHaveDuplicates();
    return rows;
  }

  /** The rows of the only list. */
  static List<Row> rows(String name, byte[] content) throws IOException {
    try (Parcel parcel = open(name, content, ColumnChoice.NONE)) {
      assertThat(parcel.listings()).hasSize(1);
      return rows(parcel.listings().get(0));
    }
  }

  /** What each row of each list asks for. */
  static String read(String name, byte[] content, ColumnChoice choice) throws IOException {
    List<String> labels = new ArrayList<>();
    try (Parcel parcel = open(name, content, choice)) {
      for (Listing listing : parcel.listings()) {
        rows(listing).stream()
            .map(listing.layout().reader())
            .map(Wanted::label)
            .forEach(labels::add);
      }
    }
    return String.join("; ", labels);
  }

  static String read(String name, byte[] content) throws IOException {
    return read(name, content, ColumnChoice.NONE);
  }

  /** The same, or else why the file is refused. */
  static String outcome(String name, byte[] content) throws IOException {
    try {
      return read(name, content);
    } catch (Problem refusal) {
      assertThat(refusal.refusesFile()).isTrue();
      return "refused: " + refusal.getMessage();
    }
  }
}
