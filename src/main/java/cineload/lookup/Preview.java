package cineload.lookup;

import static java.util.stream.Collectors.joining;

import cineload.imports.Counts;
import cineload.imports.ImportView;
import cineload.read.Chunks;
import cineload.read.Layout;
import cineload.read.ListReader;
import cineload.read.Row;
import cineload.read.SurveyedList;
import cineload.read.UnpackedFile;
import cineload.read.choice.ReadOptions;
import cineload.read.diary.Diary;
import cineload.title.Wanted;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** Shows how files are read and what they would cost together. It changes nothing. */
public final class Preview {
  /** A row with what it asks for. */
  public record Shown(int line, String asks) {}

  /**
   * One list of a file.
   *
   * @param columns which of the header's columns have which role, in words
   * @param outlook the predicted results of the rows, in words
   */
  public record Part(
      String name,
      String format,
      List<String> header,
      String columns,
      int rows,
      List<Shown> firstRows,
      String outlook,
      List<String> doubts,
      List<String> profiles) {
    public Part withDoubts(UnaryOperator<String> reworded) {
      return new Part(
          name,
          format,
          header,
          columns,
          rows,
          firstRows,
          outlook,
          doubts.stream().map(reworded).toList(),
          profiles);
    }
  }

  /**
   * The lists of a file, and what else is in it.
   *
   * @param chosen the read options that would be stored with the lists
   */
  public record Content(List<Part> lists, List<String> leftOut, ReadOptions chosen) {}

  private final ListReader reader;
  private final Function<String, ReadOptions> earlier;

  private final CostEstimate estimate;
  private final LongFunction<Forecast.Finish> forecast;

  /**
   * @param earlier gives the options that were chosen for a file of some name
   * @param forecast takes the number of requests
   */
  public Preview(
      ListReader reader,
      Function<String, ReadOptions> earlier,
      CostEstimate estimate,
      LongFunction<Forecast.Finish> forecast) {
    this.reader = reader;
    this.earlier = earlier;
    this.estimate = estimate;
    this.forecast = forecast;
  }

  public Content add(Path file, String name, boolean converted, ReadOptions chosen, int shown)
      throws IOException {
    UnpackedFile.checkSize(file);
    try (InputStream in = Files.newInputStream(file);
        UnpackedFile unpacked =
            reader.open(
                in,
                new ListReader.Request(name, converted, chosen, earlier.apply(name)),
                PathUtils.getTempDirectory())) {
      List<Part> parts = new ArrayList<>();
      for (SurveyedList listing : unpacked.lists()) {
        parts.add(
            listing.isCorrections()
                ? new Part(
                    listing.name(),
                    listing.format(),
                    List.of(),
                    "",
                    listing.size(),
                    List.of(),
                    "A misses file of "
                        + Counts.rows(listing.size())
                        + ". Loading it applies your corrections.",
                    List.of(),
                    List.of())
                : add(listing, shown));
      }
      return new Content(parts, unpacked.leftOut(), unpacked.lists().get(0).layout().chosen());
    }
  }

  private Part add(SurveyedList listing, int shown) throws IOException {
    Layout layout = listing.layout();
    Function<Row, Wanted> reader = layout.reader();
    Map<CostEstimate.Expectation, Integer> counts =
        new EnumMap<>(
            Map.of(CostEstimate.Expectation.KNOWN, 0, CostEstimate.Expectation.INVALID, 0));
    List<Shown> first = new ArrayList<>();
    try (Chunks chunks = listing.chunks()) {
      while (chunks.hasNext()) {
        List<Row> rows = chunks.next();
        List<Wanted> wanted = rows.stream().map(reader).toList();
        for (int row = 0; row < rows.size() && first.size() < shown; row++) {
          first.add(new Shown(rows.get(row).line(), wanted.get(row).label()));
        }
        estimate.add(wanted).forEach(expectation -> counts.merge(expectation, 1, Integer::sum));
      }
    }

    String outlook =
        counts.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey().words)
            .collect(joining(", ", Counts.rows(listing.size()) + ": ", ""));
    return new Part(
        listing.name(),
        listing.format(),
        layout.header(),
        layout.describeAllColumns(),
        listing.size(),
        first,
        outlook,
        layout.doubts(),
        Optional.ofNullable(layout.diary().profiles())
            .map(Diary.Profiles::names)
            .orElse(List.of()));
  }

  /**
   * What the files cost.
   *
   * @param requests the number of requests if each film is found at the first try
   * @param words the cost in sentences, with the time that loading would take
   */
  public record CostSummary(
      long requests, long mostRequests, @Nullable String estimatedFinishAt, List<String> words) {
    public CostSummary withWords(UnaryOperator<String> reworded) {
      return new CostSummary(
          requests, mostRequests, estimatedFinishAt, words.stream().map(reworded).toList());
    }
  }

  /** Call this once, after all files have been added. */
  public CostSummary cost() {
    CostEstimate.Cost cost = estimate.cost();
    long requests = cost.least() + cost.checks();
    if (requests == 0) {
      return new CostSummary(0, 0, null, List.of("Requests: none."));
    }
    Forecast.Finish finish = forecast.apply(requests);
    String done = " It would be done " + finish.words() + ".";
    List<String> words =
        cost.least() == cost.most()
            ? List.of("Requests: " + requests + " exactly." + done)
            : List.of(
                "Requests: %d if each film is found at the first try%s, and at most %d.%s"
                    .formatted(
                        requests,
                        cost.checks() > 0 ? " and has no namesake" : "",
                        cost.most(),
                        done),
                "With the title index (\"cineload index\") it would be at most %d, and doubtful rows would show at once."
                    .formatted(cost.least()));
    return new CostSummary(requests, cost.most(), ImportView.time(finish.at()), words);
  }
}
