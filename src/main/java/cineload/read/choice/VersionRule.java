package cineload.read.choice;

/** What a list's new version does to the earlier ones. */
public enum VersionRule {
  /** Only the newest version counts. */
  REPLACE,
  /** All versions count. */
  ADD
}
