package cineload.intake;

import cineload.imports.Import;
import cineload.read.Listing;
import org.jspecify.annotations.Nullable;

/**
 * An import with rows to record.
 *
 * @param listing its list; null if only the rows that were held back are to be offered again
 */
public record Recording(Import into, @Nullable Listing listing) {}
