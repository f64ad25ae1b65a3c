package cineload.read.choice;

/** The order of day, month and year in a date such as 03/04/23. */
public enum DayOrder {
  DMY,
  MDY,
  YMD
}
