package cineload.read.html;

import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IOConsumer;
import org.htmlunit.cyberneko.HTMLConfiguration;
import org.htmlunit.cyberneko.filters.DefaultFilter;
import org.htmlunit.cyberneko.xerces.xni.Augmentations;
import org.htmlunit.cyberneko.xerces.xni.QName;
import org.htmlunit.cyberneko.xerces.xni.XMLAttributes;
import org.htmlunit.cyberneko.xerces.xni.XMLString;
import org.htmlunit.cyberneko.xerces.xni.parser.XMLInputSource;

/** Streams a page's tags and text to a listener. No tree is built, so nesting needs no memory. */
final class Tags extends DefaultFilter {
  private static final Set<String> NOT_SHOWN = Set.of("script", "style");
  private static final Set<String> BREAKS =
      Set.of("br", "p", "div", "li", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6");

  /**
   * Receives tags with their names in lower case. A missing attribute is the empty string, and an
   * attribute without a value has its own name as the value.
   */
  interface Listener {
    void start(String tag, UnaryOperator<String> attributes) throws IOException;

    void end(String tag) throws IOException;

    void text(CharSequence text);
  }

  private final HtmlPruner page;
  private final Listener listener;
  private boolean shown = true;

  private Tags(Reader page, Listener listener) {
    this.page = new HtmlPruner(page);
    this.listener = listener;
  }

  static void read(Reader page, Listener listener) throws IOException {
    Tags tags = new Tags(page, listener);
    HTMLConfiguration parser = new HTMLConfiguration();
    parser.setInputSource(new XMLInputSource(null, null, null, tags.page, null));
    parser.getDocumentScanner().setDocumentHandler(tags);
    parser.parse(true);
  }

  @Override
  public void startElement(QName name, XMLAttributes attributes, Augmentations unused) {
    String tag = pass(name);
    shown = !NOT_SHOWN.contains(tag);
    tell(each -> each.start(tag, key -> value(attributes, key)));
  }

  private static String value(XMLAttributes attributes, String key) {
    String value = attributes.getValue(key);
    return value == null ? "" : value.isEmpty() ? key : value;
  }

  @Override
  public void emptyElement(QName name, XMLAttributes attributes, Augmentations unused) {
    startElement(name, attributes, unused);
  }

  @Override
  public void endElement(QName name, Augmentations unused) {
    String tag = pass(name);
    shown = true;
    tell(each -> each.end(tag));
  }

  @Override
  public void characters(XMLString text, Augmentations unused) {
    page.tokenEnded();
    if (shown) {
      tell(each -> each.text(text));
    }
  }

  @Override
  public void comment(XMLString text, Augmentations unused) {
    page.tokenEnded();
  }

  private String pass(QName name) {
    page.tokenEnded();
    String tag = name.getRawname().toLowerCase(Locale.ROOT);
    if (BREAKS.contains(tag)) {
      tell(each -> each.text(" "));
    }
    return tag;
  }

  private void tell(IOConsumer<Listener> news) {
    news.asConsumer().accept(listener);
  }
}
