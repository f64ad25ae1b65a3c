package cineload.read.json;

import cineload.problem.Problem;
import cineload.read.stream.Limits;
import cineload.read.stream.Vocabulary;
import cineload.read.text.TextFile;
import cineload.read.text.TextReader;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** YAML as the tokens of JSON. Tags and aliases are not resolved, and values stay as written. */
final class YamlTokens extends Tokens {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private final YAMLParser yaml;
  private final Vocabulary vocabulary;

  private YamlTokens(TextReader text, YAMLParser yaml, Vocabulary vocabulary) {
    super(text, yaml, "YAML");
    this.yaml = yaml;
    this.vocabulary = vocabulary;
  }

  static Tokens of(TextFile file, Vocabulary vocabulary) throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    YAMLFactory factory =
        YAMLFactory.builder()
            .loaderOptions(options)
            .streamReadConstraints(
                StreamReadConstraints.builder().maxNestingDepth(Limits.JSON_DEPTH).build())
            .build();
    TextReader text = file.open();
    return new YamlTokens(text, factory.createParser(text), vocabulary);
  }

  @Override
  JsonNode value() throws IOException {
    return withColon(value("title"));
  }

  @Override
  JsonNode skim(int items) throws IOException {
    return withColon(super.skim(items));
  }

  /** Restores a title such as "Mad Max: Fury Road", which YAML parses as a key and a value. */
  private JsonNode withColon(JsonNode value) {
    if (value.isObject() && value.size() == 1) {
      Map.Entry<String, JsonNode> only = value.properties().iterator().next();
      if (only.getValue().isValueNode() && !vocabulary.knows(only.getKey())) {
        return NODES.textNode(only.getKey() + ": " + only.getValue().asText(""));
      }
    }
    return value;
  }

  /** Reads a value as written, so that an id such as 0113277 does not become an octal number. */
  private JsonNode value(String field) throws IOException {
    if (yaml.hasToken(JsonToken.START_OBJECT)) {
      ObjectNode object = NODES.objectNode();
      while (yaml.nextToken() == JsonToken.FIELD_NAME) {
        String name = yaml.currentName();
        yaml.nextToken();
        object.set(name, value(name));
      }
      return object;
    }
    if (yaml.hasToken(JsonToken.START_ARRAY)) {
      ArrayNode array = NODES.arrayNode();
      while (yaml.nextToken() != JsonToken.END_ARRAY) {
        array.add(value(field));
      }
      return array;
    }
    if (yaml.isCurrentAlias() && (field.equals("<<") || vocabulary.knows(field))) {
      throw Problem.badLine(
          line(), "the alias *" + yaml.getText() + " is not resolved. Write its value out.");
    }
    if (yaml.hasToken(JsonToken.VALUE_NULL)) {
      return NODES.nullNode();
    }
    String text = (yaml.isCurrentAlias() ? "*" : "") + yaml.getText();
    return text.matches("[1-9]\\d{0,8}")
        ? NODES.numberNode(Integer.parseInt(text))
        : NODES.textNode(text);
  }

  @Override
  Problem refusal(JsonProcessingException e) {
    return e.getCause() instanceof MarkedYAMLException marked
        ? Problem.badLine(
            marked.getProblemMark().getLine() + 1L,
            "this is not valid YAML: " + marked.getProblem() + ".")
        : super.refusal(e);
  }
}
