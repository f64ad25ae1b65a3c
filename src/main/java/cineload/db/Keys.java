package cineload.db;

import cineload.match.Request;
import cineload.title.Question;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The unique keys of lookups and answers. They can be read, for people who look at the tables, but
 * nothing takes them apart.
 */
public final class Keys {
  private static final int LONGEST = 400;

  private Keys() {}

  public static String of(Request request) {
    return fit(request.key());
  }

  public static String of(Question question) {
    return fit(question.key());
  }

  /** For rows with the same unusable text, which one correction may mend. */
  public static String ofInvalid(String text) {
    return fit("invalid:" + text + "?");
  }

  /** For a row that has nothing in common with any other. */
  public static String ofRow(int importId, int line) {
    return ofRows(importId) + line;
  }

  /** The start of those keys. */
  public static String ofRows(int importId) {
    return "row:" + importId + ":";
  }

  public static String ofRefresh(String imdbId) {
    return "refresh:" + imdbId;
  }

  public static String ofCorrection(int id) {
    return "correction:" + id;
  }

  /** What the versions of a list share. Unlike a name, it is compared alike on both engines. */
  public static String ofList(String name) {
    return DigestUtils.sha256Hex(name);
  }

  private static String fit(String key) {
    return key.length() <= LONGEST ? key : "sha256:" + DigestUtils.sha256Hex(key);
  }
}
