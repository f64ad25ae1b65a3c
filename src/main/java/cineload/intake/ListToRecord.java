package cineload.intake;

import cineload.imports.Import;
import cineload.read.SurveyedList;
import org.jspecify.annotations.Nullable;

/**
 * An import with rows to record.
 *
 * @param listing its list; null if only the rows that were held back are to be offered again
 */
public record ListToRecord(Import into, @Nullable SurveyedList listing) {}
