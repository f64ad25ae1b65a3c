package cineload.read.json;

import cineload.film.ImdbId;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.title.Years;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Turns JSON values into rows. A nested field becomes a column such as "movie.ids.imdb". */
final class JsonRows {
  static final ObjectMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(Limits.JSON_DEPTH).build())
                  .build())
          .enable(
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private JsonRows() {}

  /** An array gives cells without names, like a row of a sheet. */
  static Line row(int number, JsonNode value) {
    if (value.isArray()) {
      return new Line(
          number, value.valueStream().limit(Limits.COLUMNS + 1).map(JsonRows::text).toList());
    }
    Map<String, String> cells = new LinkedHashMap<>();
    if (value.isObject()) {
      flatten("", value, cells);
    } else if (value.isTextual() || value.isNumber()) {
      cells.put("title", value.asText());
    } else if (!value.isNull()) {
      cells.put("value", value.toString());
    }
    return Line.of(number, cells);
  }

  /** The row for one field of an object that serves as a list. The key gets its own cell. */
  static Line row(int number, String key, JsonNode value) {
    Line row =
        value.isObject() || value.isTextual()
            ? row(number, value)
            : Line.of(number, Map.of("value", text(value)));
    return row.with(ImdbId.find(key).isPresent() ? "imdb_id" : "key", key);
  }

  /** The row for a field whose key is a film's title. */
  static Line titled(int number, String title, JsonNode value) {
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put("title", title);
    if (value.isObject()) {
      flatten("", value, cells);
    } else {
      cells.put(isYear(text(value)) ? "year" : "value", text(value));
    }
    return Line.of(number, cells);
  }

  static boolean isYear(String value) {
    return value.length() == 4 && Years.inCell(value).isPresent();
  }

  private static String text(JsonNode value) {
    return value.isContainerNode() ? value.toString() : value.asText("");
  }

  /** Parses a line of JSON Lines. Invalid JSON makes a bad row, not a bad file. */
  static Line row(Line line) {
    try {
      return row(
          line.number(),
          JSON.reader()
              .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
              .readTree(StringUtils.stripEnd(line.cell(0), ",")));
    } catch (StreamConstraintsException e) {
      throw Tokens.refusal("JSON", e, line.number());
    } catch (JsonProcessingException e) {
      Map<String, String> cells = new LinkedHashMap<>();
      cells.put("value", line.cell(0));
      cells.put(Line.PROBLEM, "the line is not valid JSON");
      return Line.of(line.number(), cells);
    }
  }

  private static void flatten(String prefix, JsonNode object, Map<String, String> cells) {
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      JsonNode value = field.getValue();
      if (cells.size() > Limits.COLUMNS
          || (long) cells.size() * prefix.length() > Limits.ROW_CHARS) {
        return; // The row already exceeds a limit, and will be refused.
      } else if (value.isObject()) {
        flatten(prefix + field.getKey() + ".", value, cells);
      } else {
        cells.put(prefix + field.getKey(), text(value));
      }
    }
  }
}
