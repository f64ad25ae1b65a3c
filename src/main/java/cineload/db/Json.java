package cineload.db;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.Uncheck;

/** Reads and writes the JSON that is stored in database columns. */
public final class Json {
  public static final TypeReference<LinkedHashMap<String, String>> CELLS = new TypeReference<>() {};

  public static final TypeReference<List<Integer>> IDS = new TypeReference<>() {};
  public static final TypeReference<List<String>> NAMES = new TypeReference<>() {};
  public static final TypeReference<List<List<String>>> LISTS_OF_NAMES = new TypeReference<>() {};

  private static final ObjectMapper MAPPER = new ObjectMapper();

  private static final Map<Type, ObjectReader> READERS = new ConcurrentHashMap<>();

  private Json() {}

  public static String write(Object value) {
    return Uncheck.apply(MAPPER::writeValueAsString, value);
  }

  /** Like {@link #write}, and several times as fast for a short list. */
  public static String names(List<String> names) {
    StringBuilder json = new StringBuilder("[");
    for (String name : names) {
      json.append(json.length() > 1 ? ",\"" : "\"");
      JsonStringEncoder.getInstance().quoteAsString(name, json);
      json.append('"');
    }
    return json.append(']').toString();
  }

  public static <T> T read(String json, Class<T> type) {
    return parse(json, type);
  }

  public static <T> T read(String json, TypeReference<T> type) {
    return parse(json, type.getType());
  }

  @SuppressWarnings("TypeParameterUnusedInFormals")
  private static <T> T parse(String json, Type type) {
    ObjectReader reader =
        READERS.computeIfAbsent(type, any -> MAPPER.readerFor(MAPPER.constructType(type)));
    return Uncheck.get(() -> reader.readValue(json));
  }
}
