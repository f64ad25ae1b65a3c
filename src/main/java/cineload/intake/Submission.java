package cineload.intake;

import cineload.read.choice.ReadOptions;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file, upload or message as it is handed in.
 *
 * @param content as its source gave it: a path, a stream or text
 * @param converted whether a route has changed it, so that its name no longer tells its format
 * @param origin an id that keeps its corrections from being applied twice; if null, a fingerprint
 *     of the content is used
 * @param resumed whether it may only carry on with the imports that it has
 * @param had the imports that it led to before a restart. Some may be forgotten, or no longer the
 *     newest.
 * @param replaces the import that this very file made before it grew
 * @param checked is called with the receipt after the check, before the rows are recorded
 */
public record Submission(
    String name,
    Object content,
    boolean converted,
    ReadOptions options,
    @Nullable String correlationId,
    @Nullable String origin,
    boolean resumed,
    List<Integer> had,
    @Nullable Integer replaces,
    Consumer<Receipt> checked) {

  /** The header with the id by which log lines and the API name an import. */
  public static final String CORRELATION_ID = "X-Correlation-ID";

  private static final Pattern USABLE_ID = Pattern.compile("[!-~]{1,128}");

  public static Submission of(
      String name,
      Object content,
      ReadOptions options,
      @Nullable String correlationId,
      @Nullable String origin) {
    return new Submission(
        name,
        content,
        false,
        options,
        isUsable(correlationId) ? correlationId : null,
        origin,
        false,
        List.of(),
        null,
        receipt -> {});
  }

  public static boolean isUsable(@Nullable String correlationId) {
    return correlationId != null && USABLE_ID.matcher(correlationId).matches();
  }

  boolean isFirstSeen() {
    return !resumed && had.isEmpty();
  }

  public Submission convertedTo(Object other) {
    return new Submission(
        name, other, true, options, correlationId, origin, resumed, had, replaces, checked);
  }
}
