package cineload.cli;

/** The exit codes. Where several apply, the one declared first wins. */
enum Exit {
  USAGE(2),
  FAILED(1),
  WAITING(3),
  DONE(0);

  private final int code;

  Exit(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }

  Exit and(Exit other) {
    return compareTo(other) <= 0 ? this : other;
  }
}
