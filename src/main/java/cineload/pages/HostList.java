package cineload.pages;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** The hosts that pages may be fetched from. */
record HostList(Set<String> allowed) {
  static HostList parse(String setting) {
    return new HostList(
        Set.copyOf(List.of(StringUtils.split(setting.toLowerCase(Locale.ROOT), ", "))));
  }

  /** Refuses an address unless it is plain HTTP or HTTPS to a listed host. Returns the host. */
  String check(URI address) throws IOException {
    String scheme = Objects.toString(address.getScheme(), "").toLowerCase(Locale.ROOT);
    if (!scheme.matches("https?") || address.getHost() == null || address.getUserInfo() != null) {
      throw new IOException("it is not a plain http:// or https:// address");
    }
    String host = address.getHost().toLowerCase(Locale.ROOT);
    int port = address.getPort() >= 0 ? address.getPort() : scheme.equals("http") ? 80 : 443;
    if (!allowed.contains(host) && !allowed.contains(host + ":" + port)) {
      throw new IOException(
          "the host " + address.getAuthority() + " is not in CINELOAD_PAGES_HOSTS");
    }
    return host;
  }
}
