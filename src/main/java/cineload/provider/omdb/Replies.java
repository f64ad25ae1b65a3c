package cineload.provider.omdb;

import cineload.match.Answer;
import cineload.match.Request;
import cineload.provider.Reply;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Parses OMDb's responses. The body decides the outcome, since the HTTP status tells little. */
public final class Replies {
  private static final ObjectMapper JSON =
      JsonMapper.builder().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).build();
  private static final ObjectMapper LENIENT =
      JsonMapper.builder().enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS).build();
  private static final Pattern BACKSLASH = Pattern.compile("\\\\([\"\\\\/bfnrt]|u\\p{XDigit}{4})?");
  private static final Pattern ERROR = Pattern.compile("\"Error\" ?: ?\"(.*)\"", Pattern.DOTALL);

  private Replies() {}

  /** Parses a stored answer again from its JSON. */
  public static Optional<Answer> recall(Request request, String source, Instant fetchedAt) {
    return read(request, 200, source, fetchedAt) instanceof Reply.Answered reply
        ? Optional.of(reply.answer())
        : Optional.empty();
  }

  public static Reply read(Request request, int status, String body, Instant now) {
    try {
      return read(request, status, JSON.readTree(body), body, now);
    } catch (JsonProcessingException notJson) {
      return readDamaged(request, status, body, now);
    }
  }

  private static Reply read(Request request, int status, JsonNode tree, String json, Instant now) {
    if (tree.has("Error")) {
      return readError(request, tree.path("Error").asText(), json);
    }
    if (status != 200) {
      return errorPage(status);
    }
    if (tree.has("Search")) {
      return new Reply.Answered(
          new Answer.Hits(
              tree.path("Search")
                  .valueStream()
                  .flatMap(hit -> new Fields(hit).candidate().stream())
                  .toList(),
              tree.path("totalResults").asInt() <= tree.path("Search").size(),
              json));
    }
    Fields fields = new Fields(tree);
    return fields
        .candidate()
        .<Reply>map(work -> new Reply.Answered(new Answer.Found(fields.film(work, now), json)))
        .orElseGet(() -> new Reply.Fault("an answer with no film in it"));
  }

  /**
   * Parses invalid JSON. OMDb's answers can hold stray backslashes and control characters, and its
   * errors can hold unescaped quotes.
   */
  private static Reply readDamaged(Request request, int status, String body, Instant now) {
    String escaped =
        BACKSLASH.matcher(body).replaceAll(slash -> slash.group(1) == null ? "$0$0" : "$0");
    try {
      JsonNode tree = LENIENT.readTree(escaped);
      return read(request, status, tree, tree.toString(), now);
    } catch (JsonProcessingException stillNotJson) {
      Matcher error = ERROR.matcher(body);
      return error.find() ? fault(error.group(1)) : errorPage(status);
    }
  }

  private static Reply readError(Request request, String error, String json) {
    return switch (error) {
      case "Request limit reached!" -> new Reply.QuotaSpent();
      case "Invalid API key!", "No API key provided." -> new Reply.BadKey();
      case "Too many results." -> new Reply.Answered(new Answer.Hits(List.of(), false, json));
      case "Incorrect IMDb ID." -> new Reply.Answered(new Answer.Nothing(json));
      case "Error getting data." ->
          request.mode() == Request.Mode.ID
              ? new Reply.Answered(new Answer.Nothing(json))
              : fault(error);
      default ->
          error.endsWith("not found!")
              ? new Reply.Answered(new Answer.Nothing(json))
              : fault(error);
    };
  }

  private static Reply fault(String error) {
    return new Reply.Fault("the error \"" + StringUtils.abbreviate(error, 200) + "\"", true);
  }

  private static Reply errorPage(int status) {
    return new Reply.Fault("an error page with HTTP status " + status);
  }
}
