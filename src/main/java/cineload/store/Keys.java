package cineload.store;

import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes cineload's own text fit its columns. */
final class Keys {
  private static final int LONGEST_KEY = 400;
  private static final int LONGEST_REASON = 2000;

  private Keys() {}

  /** The key itself, so that people can read the tables, or its hash if it is too long. */
  static String fit(String key) {
    return key.length() <= LONGEST_KEY ? key : "sha256:" + DigestUtils.sha256Hex(key);
  }

  static @Nullable String reason(@Nullable String reason) {
    return reason == null ? null : StringUtils.abbreviate(reason, LONGEST_REASON);
  }
}
