package cineload.read;

import cineload.problem.Problem;
import cineload.read.choice.ReadOptions;
import cineload.read.source.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Optional;

/** Reads all of a file, in a process of its own, and prints how many rows it has. */
final class CountRows {
  private CountRows() {}

  public static void main(String[] arguments) throws IOException {
    int rows = 0;
    try (InputStream in = Files.newInputStream(Path.of(arguments[0]));
        UnpackedFile unpacked =
            new ListReader(ReadOptions.NONE, Sources::shipped, Optional::empty, ZoneOffset.UTC)
                .open(
                    in,
                    new ListReader.Request(arguments[0], false, ReadOptions.NONE, ReadOptions.NONE),
                    Path.of("."))) {
      for (SurveyedList listing : unpacked.lists()) {
        try (Chunks chunks = listing.chunks()) {
          while (chunks.hasNext()) {
            rows += chunks.next().stream().map(listing.layout().reader()).toList().size();
          }
        }
      }
      System.out.println(rows + " rows");
    } catch (Problem refusal) {
      System.out.println(refusal.getMessage());
    }
  }
}
