package cineload.db;

import cineload.film.Candidate;
import cineload.read.Layout;
import cineload.read.choice.ReadOptions;
import cineload.title.Question;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;

/** The JSON that columns hold. */
public final class Json {
  public static final TypeReference<LinkedHashMap<String, String>> CELLS = new TypeReference<>() {};
  public static final TypeReference<List<Candidate>> CANDIDATES = new TypeReference<>() {};
  public static final TypeReference<List<Integer>> IDS = new TypeReference<>() {};
  public static final TypeReference<List<String>> NAMES = new TypeReference<>() {};
  public static final TypeReference<List<List<String>>> LISTS_OF_NAMES = new TypeReference<>() {};
  public static final TypeReference<ReadOptions> OPTIONS = new TypeReference<>() {};
  public static final TypeReference<JsonNode> TREE = new TypeReference<>() {};
  public static final TypeReference<Question> QUESTION = new TypeReference<>() {};
  public static final TypeReference<Layout> LAYOUT = new TypeReference<>() {};

  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Json() {}

  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static <T> T read(String json, TypeReference<T> type) {
    try {
      return MAPPER.readValue(json, type);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
