package cineload.provider.omdb;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.config.ApiKey;
import cineload.config.Secrets;
import cineload.config.Settings;
import cineload.match.Request;
import cineload.problem.Problem;
import cineload.provider.Reply;
import java.net.URLEncoder;
import java.time.Clock;
import java.util.concurrent.ThreadLocalRandom;

/** Builds OMDb's query strings and reads its responses. Secrets are hidden in error messages. */
public final class Omdb {
  private final ApiKey key;
  private final Secrets secrets;
  private final Clock clock;

  public Omdb(Settings settings, Clock clock) {
    key = settings.key();
    secrets = settings.secrets();
    this.clock = clock;
  }

  /** The query string. A random parameter makes each one unique, since OMDb caches errors too. */
  public String query(Request request) {
    String parameter =
        switch (request.mode()) {
          case ID -> "i=";
          case TITLE -> "t=";
          case SEARCH -> "s=";
        };
    return parameter
        + URLEncoder.encode(request.text(), UTF_8)
        + (request.year() == null ? "" : "&y=" + request.year())
        + (request.kind() == null ? "" : "&type=" + request.kind().word())
        + "&plot=full&n="
        + Integer.toHexString(ThreadLocalRandom.current().nextInt())
        + "&apikey="
        + URLEncoder.encode(key.current(), UTF_8);
  }

  public Reply reply(Request request, int status, byte[] body) {
    Reply reply = Replies.read(request, status, new String(body, UTF_8), clock.instant());
    return reply instanceof Reply.Fault fault
        ? new Reply.Fault(secrets.hide(fault.detail()), fault.fromProvider())
        : reply;
  }

  public Reply noReply(Throwable failure) {
    return new Reply.Fault("no answer (" + secrets.hide(Problem.describe(failure)) + ")");
  }
}
