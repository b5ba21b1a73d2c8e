package com.spawnite.wiki.api;

import com.spawnite.wiki.api.internal.Addresses;
import com.spawnite.wiki.api.internal.Body;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The wiki that an engine carries in its jar, under {@code dist/wiki/}: its entries, its manual and
 * the browsable site. It is read in place, from a jar, a class folder or a module, and holds
 * nothing open. Safe to use from several threads.
 *
 * <pre>{@code
 * WikiBundle bundle = WikiBundle.of(MyEngine.class);
 * Optional<String> help = bundle.section("/engine/behaviours/stats/", "the-formula");
 * }</pre>
 *
 * @see WikiServer
 */
public final class WikiBundle {
  private final BundleManifest manifest;
  private final List<Page> pages;
  private final Map<String, Page> pagesByRoute = new HashMap<>();

  private WikiBundle(BundleManifest manifest) throws IOException {
    manifest.requireKnownFormat();
    this.manifest = manifest;
    this.pages = manifest.pages();
    for (Page page : pages) {
      if (!page.route().isEmpty()) {
        pagesByRoute.putIfAbsent(Addresses.routeKey(page.route()), page);
      }
    }
  }

  /**
   * Returns the bundle in the jar, class folder or module that holds a class.
   *
   * @throws IOException where there is none, or it is damaged or of a newer format
   */
  public static WikiBundle of(Class<?> member) throws IOException {
    Optional<BundleFiles> files = BundleFiles.shippedWith(member);
    if (files.isEmpty()) {
      throw new IOException(
          "there is no wiki bundle beside " + member.getName() + "; run spawnite:bundle on it");
    }
    return new WikiBundle(BundleManifest.read(files.get()));
  }

  /**
   * Returns the bundle of this {@linkplain #name name} that the thread's context class loader sees.
   * This also finds one in a jar with no classes, such as an attached {@code -wiki} jar.
   *
   * @throws IOException where there is none, or it is damaged or of a newer format
   */
  public static WikiBundle named(String name) throws IOException {
    ClassLoader loader =
        Objects.requireNonNullElseGet(
            Thread.currentThread().getContextClassLoader(), ClassLoader::getSystemClassLoader);
    Set<String> others = new TreeSet<>();
    for (BundleFiles files : BundleFiles.visibleTo(loader)) {
      BundleManifest manifest = BundleManifest.read(files);
      if (manifest.text("name").equals(name)) {
        return new WikiBundle(manifest);
      }
      others.add(manifest.text("name"));
    }
    throw new IOException(
        "no wiki bundle is named "
            + name
            + (others.isEmpty()
                ? "; put the engine's jar on the class path"
                : "; those found are " + String.join(", ", others)));
  }

  /**
   * Returns every bundle that a class loader sees, each after those that it depends on and
   * otherwise by name. Of two with one name, the first on the class path counts.
   *
   * @throws IOException where one is damaged or of a newer format
   */
  public static List<WikiBundle> all(ClassLoader loader) throws IOException {
    Map<String, WikiBundle> unplaced = new TreeMap<>();
    for (BundleFiles files : BundleFiles.visibleTo(loader)) {
      WikiBundle bundle = new WikiBundle(BundleManifest.read(files));
      unplaced.putIfAbsent(bundle.name(), bundle);
    }
    List<WikiBundle> ordered = new ArrayList<>();
    for (String name : List.copyOf(unplaced.keySet())) {
      place(name, unplaced, ordered);
    }
    return List.copyOf(ordered);
  }

  private static void place(
      String name, Map<String, WikiBundle> unplaced, List<WikiBundle> ordered) {
    WikiBundle bundle = unplaced.remove(name);
    if (bundle != null) {
      for (Object dependency : bundle.manifest.dependencies()) {
        place(String.valueOf(dependency), unplaced, ordered);
      }
      ordered.add(bundle);
    }
  }

  /** Returns the engine's name, as its manifest has it. */
  public String name() {
    return manifest.text("name");
  }

  /** Returns the engine's version, or {@code 0.0.0} where its build named none. */
  public String version() {
    return manifest.text("version");
  }

  /** Returns the title of the site. */
  public String title() {
    return manifest.text("title");
  }

  /** Returns the text of {@code wiki.json}: the engine's kinds and entries. */
  public String wikiJson() throws IOException {
    return manifest.files().text("wiki.json");
  }

  /** Returns the text of {@code manifest.json}, with the fields that have no method here. */
  public String manifestJson() throws IOException {
    return manifest.files().text(BundleFiles.MANIFEST);
  }

  /** Returns the pages of the manual. */
  public List<Page> pages() {
    return pages;
  }

  /**
   * Returns the page at a route, such as {@code /engine/world/}. The route may be percent-encoded;
   * an anchor and the slashes at its ends are ignored.
   */
  public Optional<Page> page(String route) {
    return pageAt(route).or(() -> pageAt(Addresses.decode(route.replaceFirst("#.*", ""))));
  }

  Optional<Page> pageAt(String decodedRoute) {
    return Optional.ofNullable(pagesByRoute.get(Addresses.routeKey(decodedRoute)));
  }

  /** Returns the Markdown of the {@linkplain #page page} at a route, with its front matter. */
  public Optional<String> markdown(String route) throws IOException {
    Optional<Page> page = page(route);
    return page.isEmpty() ? Optional.empty() : Optional.of(markdownOf(page.get()));
  }

  String markdownOf(Page page) throws IOException {
    return manifest.files().text(page.source());
  }

  /**
   * Returns the Markdown of one section: its heading and all under it, up to the next heading of
   * the same or a higher level. Each line ends with a line feed.
   *
   * @param anchor the heading's id, without {@code #}
   */
  public Optional<String> section(String route, String anchor) throws IOException {
    Page page = page(route).orElse(null);
    if (page == null) {
      return Optional.empty();
    }
    String wanted = Addresses.decode(anchor);
    Section start = null;
    int end = Integer.MAX_VALUE;
    for (Section section : page.sections()) {
      if (start == null) {
        start = section.anchor().equals(wanted) ? section : null;
      } else if (section.level() <= start.level()) {
        end = section.line();
        break;
      }
    }
    if (start == null) {
      return Optional.empty();
    }
    Stream<String> lines =
        markdownOf(page)
            .lines()
            .skip(Math.max(0, start.line() - 1))
            .limit(Math.max(1, end - start.line()));
    return Optional.of(lines.collect(Collectors.joining("\n")).stripTrailing() + "\n");
  }

  /**
   * Returns any file of the bundle, such as {@code index.html} or an image of the manual.
   *
   * @param path from {@code dist/wiki/}, not encoded; one that leads out finds nothing
   */
  public Optional<byte[]> file(String path) throws IOException {
    return manifest.files().read(path);
  }

  Optional<Body> body(String path) throws IOException {
    return manifest.files().body(path);
  }

  @Override
  public String toString() {
    return name() + " " + version();
  }

  /**
   * One page of the manual.
   *
   * @param source its Markdown {@linkplain WikiBundle#file file}: {@code engine/world.md}
   * @param url the address of its HTML, from the site's root
   * @param title what readers call it
   * @param route its address as registries write it: {@code /engine/world/}
   * @param sections its headings, in order
   */
  public record Page(
      String source, String url, String title, String route, List<Section> sections) {
    /** Copies the sections. */
    public Page {
      sections = List.copyOf(sections);
    }
  }

  /**
   * One heading of a page.
   *
   * @param anchor its id, without {@code #}
   * @param level from 1 to 6
   * @param title its text
   * @param line where it starts in the page's Markdown, from 1
   */
  public record Section(String anchor, int level, String title, int line) {}
}
