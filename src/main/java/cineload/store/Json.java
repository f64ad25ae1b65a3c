package cineload.store;

import cineload.film.Candidate;
import cineload.read.Layout;
import cineload.title.Question;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;

/** The JSON that columns hold. */
final class Json {
  static final TypeReference<LinkedHashMap<String, String>> CELLS = new TypeReference<>() {};
  static final TypeReference<List<Candidate>> CANDIDATES = new TypeReference<>() {};
  static final TypeReference<Question> QUESTION = new TypeReference<>() {};
  static final TypeReference<Layout> LAYOUT = new TypeReference<>() {};

  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Json() {}

  static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  static <T> T read(String json, TypeReference<T> type) {
    try {
      return MAPPER.readValue(json, type);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
