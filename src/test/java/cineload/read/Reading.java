package cineload.read;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.problem.Problem;
import cineload.read.choice.ReadOptions;
import cineload.read.source.Sources;
import cineload.title.Wanted;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;

/** Reads content as a file that was handed in. */
final class Reading {
  private Reading() {}

  static final ListReader READER =
      new ListReader(
          ReadOptions.NONE, Sources::shipped, Optional::empty, ZoneId.of("America/Toronto"));

  static UnpackedFile open(String name, byte[] content, ReadOptions choice) throws IOException {
    return open(READER, name, content, choice);
  }

  static UnpackedFile open(ListReader reader, String name, byte[] content, ReadOptions choice)
      throws IOException {
    return reader.open(
        new ByteArrayInputStream(content),
        new ListReader.Request(name, false, choice, ReadOptions.NONE),
        PathUtils.getTempDirectory());
  }

  static List<Row> rows(SurveyedList listing) throws IOException {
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
    try (UnpackedFile unpacked = open(name, content, ReadOptions.NONE)) {
      assertThat(unpacked.lists()).hasSize(1);
      return rows(unpacked.lists().get(0));
    }
  }

  /** What each row of each list asks for. */
  static String read(String name, byte[] content, ReadOptions choice) throws IOException {
    List<String> labels = new ArrayList<>();
    try (UnpackedFile unpacked = open(name, content, choice)) {
      for (SurveyedList listing : unpacked.lists()) {
        rows(listing).stream()
            .map(listing.layout().reader())
            .map(Wanted::label)
            .forEach(labels::add);
      }
    }
    return String.join("; ", labels);
  }

  static String read(String name, byte[] content) throws IOException {
    return read(name, content, ReadOptions.NONE);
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
