package cineload.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.problem.Problem;
import cineload.read.diary.Diary;
import cineload.read.json.JsonLists;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.title.TitleStyle;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a message of a stream as one row. Nothing in a message can keep it from being one. */
public final class Messages {
  private static final int SHOWN_CHARS = 200;

  private Messages() {}

  /** The layout of a stream before its first row. */
  public static Layout layout(ColumnChoice choice) {
    return new Layout(List.of(), TitleStyle.CELL, choice, new Content(0, ""), 0, 0, Diary.NONE);
  }

  /** A written title, or an object as in JSON Lines. Its line is 0. */
  public static Row row(byte[] message, ColumnChoice choice) {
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
        Listing.checkLimits(row, row.length(), Set.copyOf(line.names()));
        new ColumnsByRow(choice).of(row).checkUnambiguous(row);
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
