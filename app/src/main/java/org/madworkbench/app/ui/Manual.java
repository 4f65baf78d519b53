package org.madworkbench.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;

/** The README and the pages of {@code docs}, which the build packs into the jar. */
final class Manual {
  static final String FRONT_PAGE = "README.md";

  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), HeadingAnchorExtension.create());

  /** {@code path} is relative to the project's folder, as in {@code docs/workbench.md}. */
  record Page(String path, String title) {}

  private Manual() {}

  /** The front page, then the pages as its last links list them, which is its table of contents. */
  static List<Page> contents() {
    Set<String> paths = new LinkedHashSet<>();
    parse(FRONT_PAGE)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(Link link) {
                if (link.getDestination().matches("docs/[\\w-]+\\.md")) {
                  paths.remove(link.getDestination());
                  paths.add(link.getDestination());
                }
              }
            });
    TextContentRenderer plain = TextContentRenderer.builder().build();
    return Stream.concat(Stream.of(FRONT_PAGE), paths.stream())
        .map(path -> new Page(path, plain.render(parse(path).getFirstChild()).strip()))
        .toList();
  }

  static String html(String path) {
    return HtmlRenderer.builder()
        .extensions(EXTENSIONS)
        .escapeHtml(true)
        .build()
        .render(parse(path));
  }

  /** Where a page or a picture is, if the manual has it. */
  static Optional<URL> find(String path) {
    return Optional.ofNullable(Manual.class.getResource("/manual/" + path));
  }

  private static Node parse(String path) {
    URL page =
        find(path)
            .orElseThrow(
                () -> new InputException("This build has no manual: it lacks " + path + "."));
    try (InputStream in = page.openStream()) {
      return Parser.builder()
          .extensions(EXTENSIONS)
          .build()
          .parse(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw FileErrors.cannotRead(Path.of(path), e);
    }
  }
}
