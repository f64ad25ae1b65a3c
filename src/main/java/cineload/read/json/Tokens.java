package cineload.read.json;

import cineload.problem.Problem;
import cineload.read.stream.Limits;
import cineload.read.text.TextFile;
import cineload.read.text.TextReader;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One pass over the tokens of JSON. A value that is read whole is limited in size like a row. */
class Tokens implements Closeable {
  final JsonParser parser;
  private final TextReader text;
  private final String syntax;

  Tokens(TextReader text, JsonParser parser, String syntax) {
    this.text = text;
    this.parser = parser;
    this.syntax = syntax;
  }

  static Tokens ofJson(TextFile file) throws IOException {
    TextReader text = file.open();
    return new Tokens(text, JsonRows.JSON.createParser(text), "JSON");
  }

  @Nullable JsonToken advance() throws IOException {
    text.startRow(line());
    return parser.nextToken();
  }

  /** The value that starts at the current token. */
  JsonNode value() throws IOException {
    return parser.readValueAsTree();
  }

  /** A shortened copy of the current value, with only the first items of each array. */
  JsonNode skim(int items) throws IOException {
    return skim(items, new AtomicInteger(10 * Limits.COLUMNS));
  }

  private JsonNode skim(int items, AtomicInteger room) throws IOException {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    if (parser.hasToken(JsonToken.START_OBJECT)) {
      ObjectNode object = nodes.objectNode();
      while (advance() == JsonToken.FIELD_NAME) {
        String name = StringUtils.left(parser.currentName(), 200);
        advance();
        if (room.decrementAndGet() > 0) {
          object.set(name, skim(items, room));
        } else {
          skip();
        }
      }
      return object;
    } else if (parser.hasToken(JsonToken.START_ARRAY)) {
      ArrayNode array = nodes.arrayNode();
      while (advance() != JsonToken.END_ARRAY) {
        if (array.size() < items && room.decrementAndGet() > 0) {
          array.add(skim(items, room));
        } else {
          skip();
        }
      }
      return array;
    }
    return parser.hasToken(JsonToken.VALUE_STRING)
        ? nodes.textNode(StringUtils.left(parser.getText(), 200))
        : nodes.nullNode();
  }

  private void skip() throws IOException {
    if (parser.currentToken().isStructStart()) {
      leave(depth() - 1);
    }
  }

  /** Skips tokens until no more than the given number of arrays and objects are open. */
  void leave(int depth) throws IOException {
    while (depth() > depth && advance() != null) {}
  }

  int line() {
    return parser.currentLocation().getLineNr();
  }

  int depth() {
    return parser.getParsingContext().getNestingDepth();
  }

  /** The JSON pointer of the array or object that has just begun. */
  String pointer() {
    return parser.getParsingContext().getParent().pathAsPointer().toString();
  }

  Problem refusal(JsonProcessingException e) {
    return refusal(syntax, e, line());
  }

  static Problem refusal(String syntax, JsonProcessingException e, long line) {
    if (e instanceof StreamConstraintsException && e.getOriginalMessage().contains("nesting")) {
      return Problem.badLine(
          line,
          "the %s is nested deeper than the limit of %d levels."
              .formatted(syntax, Limits.JSON_DEPTH));
    }
    return Problem.badLine(
        line,
        "this is not valid %s. %s"
            .formatted(
                syntax,
                e.getOriginalMessage()
                    .replaceAll("\\(?(for \\w+ starting|start marker) at.*", "")));
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }
}
