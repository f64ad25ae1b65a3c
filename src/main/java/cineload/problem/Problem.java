package cineload.problem;

import java.util.Optional;
import java.util.concurrent.RejectedExecutionException;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** A failure with a known cause, worded for the user. It is shown without a stack trace. */
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What went wrong, which decides the exit code, the HTTP status and whether to try again. */
  public enum Cause {
    /** A file cannot be read as a list of films. */
    BAD_FILE,
    /** A file is readable but holds no list of films; an archive may have such files. */
    NO_LIST,
    /** A setting, a route or an argument is wrong. */
    USAGE,
    /** The import or row that was named does not exist. */
    UNKNOWN,
    /** The database cannot be used now. */
    DATABASE,
    /** The database works but will not take a value. */
    REJECTED,
    /** Something is in use, such as a file that is to be replaced. */
    BUSY
  }

  /** Matches a URL. Only the host is shown, since a feed or webhook URL often holds a secret. */
  private static final Pattern CALLED_ADDRESS =
      Pattern.compile("(https?://)(?:[^/\\s]*@)?([^/?#\\s]*)\\S*");

  private final Cause kind;

  public Problem(Cause kind, String text) {
    this(kind, text, null);
  }

  public Problem(Cause kind, String text, @Nullable Throwable source) {
    super(text, source);
    this.kind = kind;
  }

  public static Problem badFile(String text) {
    return new Problem(Cause.BAD_FILE, text);
  }

  public static Problem noList(String text) {
    return new Problem(Cause.NO_LIST, text);
  }

  public static Problem badLine(long line, String text) {
    return badFile("Line " + line + ": " + text);
  }

  public static Problem usage(String text) {
    return new Problem(Cause.USAGE, text);
  }

  /** Wraps a failure in a problem whose message starts with the given words. */
  public static Problem explained(String words, Throwable failure) {
    return new Problem(
        behind(failure).map(Problem::kind).orElse(Cause.USAGE), words + describe(failure), failure);
  }

  /** The problem behind an exception, however Camel or a library wrapped it. */
  public static Optional<Problem> behind(@Nullable Throwable thrown) {
    return Optional.ofNullable(ExceptionUtils.throwableOfType(thrown, Problem.class));
  }

  /** The problem behind an exception, but only if the input file is at fault. */
  public static Optional<Problem> refusal(@Nullable Throwable thrown) {
    return behind(thrown).filter(Problem::refusesFile);
  }

  public static boolean is(@Nullable Throwable thrown, Cause kind) {
    return behind(thrown).filter(problem -> problem.kind == kind).isPresent();
  }

  /** Whether work only failed because its routes were being stopped. */
  public static boolean isInterruption(Throwable thrown) {
    return ExceptionUtils.stream(thrown)
        .anyMatch(
            each ->
                each instanceof InterruptedException || each instanceof RejectedExecutionException);
  }

  /** One sentence for any exception: the problem behind it, or else its root cause. */
  public static String describe(Throwable thrown) {
    if (ExceptionUtils.getRootCause(thrown) instanceof ClassNotFoundException missing
        && behind(thrown).isEmpty()) {
      return "The class %s is missing. Put the jar that has it in lib/, with all the jars that it needs."
          .formatted(missing.getMessage());
    }
    return behind(thrown)
        .<String>map(Problem::getMessage)
        .orElseGet(
            () ->
                CALLED_ADDRESS
                    .matcher(ExceptionUtils.getRootCauseMessage(thrown))
                    .replaceAll("$1$2"));
  }

  public Cause kind() {
    return kind;
  }

  /** Whether the file itself is at fault, so that reading it again would not help. */
  public boolean refusesFile() {
    return kind == Cause.BAD_FILE || kind == Cause.NO_LIST || kind == Cause.REJECTED;
  }
}
