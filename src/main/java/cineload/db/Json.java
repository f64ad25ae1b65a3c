package cineload.db;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.LinkedHashMap;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** Reads and writes the JSON that is stored in database columns. */
public final class Json {
  public static final TypeReference<LinkedHashMap<String, String>> CELLS = new TypeReference<>() {};

  public static final TypeReference<List<Integer>> IDS = new TypeReference<>() {};
  public static final TypeReference<List<String>> NAMES = new TypeReference<>() {};
  public static final TypeReference<List<List<String>>> LISTS_OF_NAMES = new TypeReference<>() {};

  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Json() {}

  public static String write(Object value) {
    return Uncheck.apply(MAPPER::writeValueAsString, value);
  }

  public static <T> T read(String json, Class<T> type) {
    return Uncheck.get(() -> MAPPER.readValue(json, type));
  }

  public static <T> T read(String json, TypeReference<T> type) {
    return Uncheck.get(() -> MAPPER.readValue(json, type));
  }
}
