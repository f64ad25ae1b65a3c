package cineload.provider.index;

import cineload.problem.Problem;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLConnection;
import java.net.UnknownHostException;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.lang3.StringUtils;

/** Where IMDb's files come from: an address or a folder. They are streamed, and never kept. */
public record DatasetSource(URI base, Watcher watcher) {
  private static final int TIMEOUT_MILLIS = 60_000;

  /** Receives progress reports. The size is -1 if it is not known. */
  @FunctionalInterface
  public interface Watcher {
    void at(String stage, long done, long size);
  }

  /** How much there is to download, in words. */
  public String describeSize() {
    OptionalLong bytes = bytes();
    return bytes.isPresent()
        ? String.format(Locale.ROOT, "%,d MB", (bytes.getAsLong() + 999_999) / 1_000_000)
        : "IMDb's files, whose size the server does not give";
  }

  private OptionalLong bytes() {
    long sum = 0;
    for (Dataset dataset : Dataset.values()) {
      try {
        HttpURLConnection head = (HttpURLConnection) connect(address(dataset), "HEAD");
        if (head.getResponseCode() == HttpURLConnection.HTTP_OK
            && head.getContentLengthLong() >= 0) {
          sum += head.getContentLengthLong();
        } else if (head.getResponseCode() != HttpURLConnection.HTTP_NOT_FOUND) {
          return OptionalLong.empty();
        }
      } catch (IOException toldByTheDownload) {
        return OptionalLong.empty();
      }
    }
    return OptionalLong.of(sum);
  }

  /** Reads a dataset's lines. A missing file throws a problem with the cause UNKNOWN. */
  void read(Dataset dataset, IntPredicate wanted, Dataset.Sink sink) throws SQLException {
    read(dataset, () -> open(dataset), wanted, sink);
  }

  void read(Dataset dataset, IOSupplier<InputStream> bytes, IntPredicate wanted, Dataset.Sink sink)
      throws SQLException {
    try (InputStream in = new BufferedInputStream(bytes.get(), 1 << 16)) {
      dataset.read(in, wanted, sink);
    } catch (IOException e) {
      boolean absent = e instanceof FileNotFoundException;
      String cause =
          e instanceof EOFException
              ? "it is cut short"
              : absent
                  ? "it is not there"
                  : e instanceof UnknownHostException ? "the host is not known" : e.getMessage();
      throw new Problem(
          absent ? Problem.Cause.UNKNOWN : Problem.Cause.BAD_FILE,
          "Cannot read %s from %s: %s.".formatted(dataset.fileName(), base, cause));
    }
  }

  private URI address(Dataset dataset) {
    return URI.create(StringUtils.stripEnd(base.toString(), "/") + "/" + dataset.fileName());
  }

  InputStream open(Dataset dataset) throws IOException {
    URLConnection connection = connect(address(dataset), "GET");
    InputStream bytes = connection.getInputStream();
    long size = connection.getContentLengthLong();
    return new ProxyInputStream(bytes) {
      private long done;

      @Override
      protected void afterRead(int count) {
        done += Math.max(0, count);
        watcher.at(dataset.fileName(), done, size);
      }
    };
  }

  /** Java does not follow a redirect that changes the scheme, so this follows http to https. */
  private static URLConnection connect(URI address, String method) throws IOException {
    URLConnection connection = address.toURL().openConnection();
    connection.setConnectTimeout(TIMEOUT_MILLIS);
    connection.setReadTimeout(TIMEOUT_MILLIS);
    connection.setRequestProperty("User-Agent", "cineload");
    if (!(connection instanceof HttpURLConnection http)) {
      return connection;
    }
    http.setRequestMethod(method);
    if (http.getResponseCode() / 100 == 3) {
      String target = Objects.toString(http.getHeaderField("Location"));
      http.disconnect();
      if (!address.getScheme().equals("http") || !target.matches("(?i)https://\\S+")) {
        throw new IOException("it redirects to " + target + ", which is not followed");
      }
      return connect(URI.create(target), method);
    }
    return connection;
  }
}
