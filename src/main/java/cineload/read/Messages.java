package cineload.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.problem.Problem;
import cineload.read.choice.ReadOptions;
import cineload.read.diary.DiarySurvey;
import cineload.read.diary.RatingAndViewings;
import cineload.read.json.JsonLists;
import cineload.read.source.Sources;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.title.Wanted;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads each message of a stream as one row. An invalid message gives a row with a problem. */
public final class Messages {
  private static final int SHOWN_CHARS = 200;

  private final String name;
  private final ReadOptions options;
  private final Sources sources;
  private final ZoneId zone;
  private Layout last = Layout.EMPTY;
  private Function<Row, Wanted> reader = last.reader();

  Messages(String name, ReadOptions options, Sources sources, ZoneId zone) {
    this.name = name;
    this.options = options;
    this.sources = sources;
    this.zone = zone;
  }

  /** The layout of one message. The previous layout is reused if the columns are the same. */
  private Layout layout(Row row) {
    List<String> names = List.copyOf(row.cells().keySet());
    if (!names.equals(last.header())) {
      last =
          Layout.EMPTY
              .plus(List.of(row))
              .choosing(options, sources.recognise(name, names, List.of(row.cells())));
      reader = last.reader();
    }
    return last;
  }

  public Wanted wanted(Row row) {
    layout(row);
    return reader.apply(row);
  }

  /**
   * The user's rating and viewing in the message, if it has any.
   *
   * @param begun when the message's import began; an import collects one day's messages
   */
  public Optional<RatingAndViewings> history(Row row, Instant begun) {
    Layout layout = layout(row);
    DiarySurvey survey = layout.diarySurvey(options, zone);
    survey.seeKnownColumns(row.cells());
    return survey.isBlank()
        ? Optional.empty()
        : layout.diaryBy(survey, name).read(row.cells(), begun.plus(Duration.ofDays(1)));
  }

  /** Parses a message that is a plain title or one JSON object. The row's line number is 0. */
  public Row row(byte[] message) {
    String start = new String(message, 0, Math.min(message.length, SHOWN_CHARS), UTF_8);
    if (message.length > Limits.ROW_CHARS) {
      return invalid(
          start, "the message is larger than the limit of " + Limits.ROW_CHARS + " bytes");
    }
    try {
      String text =
          UTF_8
              .newDecoder()
              .decode(ByteBuffer.wrap(message))
              .toString()
              .replaceFirst("^\uFEFF", "")
              .strip();
      if (text.isEmpty()) {
        return invalid("", "the message is empty");
      } else if (text.matches("(?s)\\{.*|\"[^\"]*\"")) {
        Line line = JsonLists.line(text);
        Row row = Header.named(0, line.names()).row(line);
        ListSurvey.checkLimits(row, line.names());
        new ColumnsByRow(layout(row).roles()).of(row).checkUnambiguous(row);
        return row;
      } else if (JsonLists.isJson(text) || text.chars().anyMatch(c -> c < ' ' && c != '\t')) {
        return invalid(start, "the message is not one title on one line, nor one JSON object");
      }
      return new Row(0, Map.of("title", text));
    } catch (CharacterCodingException e) {
      return invalid(start, "the message is not UTF-8 text");
    } catch (Problem problem) {
      return invalid(start, Problem.describe(problem).replaceFirst("^Line 0\\W+", ""));
    }
  }

  public static Row invalid(String text, String reason) {
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put("value", text.replaceAll("\\p{Cc}", " "));
    cells.put(Row.PROBLEM, reason);
    return new Row(0, cells);
  }
}
