package cineload.db.imports;

import org.jspecify.annotations.Nullable;

/**
 * What came with a message.
 *
 * @param address the same whenever this message is delivered, and no other's
 * @param messageKey its bytes, in Base64
 */
public record Envelope(
    String address, @Nullable String messageKey, @Nullable String correlationId) {}
