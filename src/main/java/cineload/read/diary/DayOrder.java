package cineload.read.diary;

/** Which number comes first in a date such as 03/04/2023. */
public enum DayOrder {
  DMY,
  MDY
}
