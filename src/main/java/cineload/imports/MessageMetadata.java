package cineload.imports;

import org.jspecify.annotations.Nullable;

/**
 * What came with a row that was a message.
 *
 * @param address the same whenever this message is delivered, and no other's
 * @param messageKey its bytes, in Base64
 */
public record MessageMetadata(
    @Nullable String address, @Nullable String messageKey, @Nullable String correlationId) {
  /** For a row of a file. */
  public static final MessageMetadata NONE = new MessageMetadata(null, null, null);
}
