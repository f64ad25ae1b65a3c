package cineload.imports;

import org.jspecify.annotations.Nullable;

/**
 * The metadata of a row that arrived as a message.
 *
 * @param address identifies the message, and stays the same if the message is delivered again
 * @param messageKey the message's key, in Base64
 */
public record MessageMetadata(
    @Nullable String address, @Nullable String messageKey, @Nullable String correlationId) {
  /** For a row of a file. */
  public static final MessageMetadata NONE = new MessageMetadata(null, null, null);
}
