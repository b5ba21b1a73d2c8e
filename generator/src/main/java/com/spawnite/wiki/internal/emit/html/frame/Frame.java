package com.spawnite.wiki.internal.emit.html.frame;

import com.spawnite.wiki.internal.emit.twin.Twins;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.view.page.NavItem;
import com.spawnite.wiki.internal.view.page.Navigation;
import com.spawnite.wiki.internal.view.page.Subject;
import com.spawnite.wiki.internal.view.page.Summaries;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Puts a page's content into the site's layout. */
public final class Frame {
  public static final OutputPath NOT_FOUND = new OutputPath("404.html");

  /**
   * {@code 'self'} means nothing certain to a page on disk, and Mermaid styles its drawings inline.
   */
  private static final String POLICY =
      "default-src 'none'; script-src 'self' file:; style-src 'self' file: 'unsafe-inline';"
          + " img-src * data: file:; media-src * data: file:; font-src 'self' data: file:;"
          + " connect-src 'self'; base-uri 'none'; form-action 'none'";

  /** For a game that asks for its own scripts and frames. */
  private static final String OPEN_POLICY = "object-src 'none'; base-uri 'none'";

  private final Wiki wiki;
  private final Slots slots;
  private final Navigation navigation;
  private final Templates templates = new Templates();
  private final Map<String, Shared> sharedByRoot = new ConcurrentHashMap<>();
  private final Map<KindNode, String> sidebarsByKind = new ConcurrentHashMap<>();

  public Frame(Wiki wiki, Slots slots) {
    this.wiki = wiki;
    this.slots = slots;
    this.navigation = new Navigation(wiki);
  }

  public Templates templates() {
    return templates;
  }

  public Navigation navigation() {
    return navigation;
  }

  /** Returns a whole page that has breadcrumbs, a heading and the content. */
  public String plain(OutputPath url, String title, Node parent, String content) {
    return plain(Subject.ofList(url, title), NavItem.of(parent.title(), parent.url()), content);
  }

  /** Returns such a page, whose breadcrumbs may end in one more link. */
  public String plain(Subject subject, @Nullable NavItem parent, String content) {
    List<NavItem> crumbs = new ArrayList<>(navigation.crumbs(subject));
    if (parent != null && !parent.url().equals(OutputPath.HOME)) {
      crumbs.add(parent);
    }
    return page("plain", subject, new Variables().with("crumbs", crumbs).with("content", content));
  }

  /** Returns a whole page, made by a template that extends the layout. */
  public String page(String template, Subject subject, Variables variables) {
    String root = rootOf(subject.url());
    Shared shared = sharedByRoot.computeIfAbsent(root, this::renderShared);
    Node node = subject.node();
    boolean isHome = subject.url().equals(OutputPath.HOME);
    String site = wiki.settings().siteUrl();
    return templates.render(
        template,
        variables
            .with("root", root)
            .with("language", wiki.settings().language())
            .with("title", subject.title())
            .with("windowTitle", isHome ? wiki.title() : subject.title() + " · " + wiki.title())
            .with("summary", isHome ? describeSite() : Summaries.of(node))
            .with("twin", node != null || isHome ? subject.url().linkTo(twinOf(subject)) : null)
            .with(
                "canonical",
                site == null || subject.url().equals(NOT_FOUND) ? null : site + subject.url().url())
            .with("entryId", node instanceof EntryNode entry ? entry.id().toString() : null)
            .with("head", shared.head)
            .with("bar", shared.bar)
            .with("sidebar", sidebar(subject, root))
            .with("headSlot", slots.fill("head", subject, root))
            .with("headerSlot", slots.fill("header", subject, root))
            .with("afterEntrySlot", slots.fill(Slots.AFTER_ENTRY, subject, root))
            .with("footerSlot", slots.fill("footer", subject, root)));
  }

  /** Returns the heading under which the kinds are listed. */
  public String kindsTitle() {
    return wiki.isEngineSite()
        ? "Reference"
        : hasOnlyEngineEntries() ? "From the engine" : "Your game";
  }

  /** Tells whether a game lists nothing of its own, so that its pages matter most. */
  public boolean hasOnlyEngineEntries() {
    return !wiki.isEngineSite()
        && wiki.kinds().stream().noneMatch(kind -> kind.tier() == Tier.GAME);
  }

  private String describeSite() {
    return Objects.requireNonNullElseGet(
        wiki.settings().description(), () -> Summaries.of(wiki.overview()));
  }

  private static OutputPath twinOf(Subject subject) {
    return subject.node() == null ? Twins.HOME : Twins.pathOf(subject.node());
  }

  /** A host shows the page for a missing address at any depth, so its links start at the host. */
  private String rootOf(OutputPath url) {
    String site = wiki.settings().siteUrl();
    return site != null && url.equals(NOT_FOUND)
        ? site.replaceFirst("^[^/]*//[^/]*", "")
        : url.toRoot();
  }

  private Shared renderShared(String root) {
    Variables variables =
        new Variables()
            .with("root", root)
            .with("siteTitle", wiki.title())
            .with("logo", wiki.logo())
            .with("policy", wiki.settings().unsafeHtml() ? OPEN_POLICY : POLICY)
            .with("sheets", ThemeFiles.sheetsOf(wiki));
    return new Shared(
        templates.render("partials/head", variables), templates.render("partials/bar", variables));
  }

  private String sidebar(Subject subject, String root) {
    if (subject.node() instanceof EntryNode entry) {
      return sidebarsByKind.computeIfAbsent(
          entry.kind(), kind -> renderSidebar(subject, kind, root));
    }
    return renderSidebar(subject, subject.node() instanceof KindNode kind ? kind : null, root);
  }

  private String renderSidebar(Subject subject, @Nullable KindNode kind, String root) {
    Folder folder = subject.folder();
    if (folder == null && wiki.kinds().isEmpty()) {
      folder = navigation.tops().stream().findFirst().orElse(null);
    }
    Folder top = folder;
    while (top != null && top.parent() != null) {
      top = top.parent();
    }
    return templates.render(
        "partials/sidebar",
        new Variables()
            .with("root", root)
            .with("sections", navigation.sections(subject.url()))
            .with("heading", top == null ? kindsTitle() : top.title())
            .with(
                "list",
                folder == null ? navigation.kinds(kind) : navigation.tree(folder, subject.url())));
  }

  /** What is the same on all pages at one depth. */
  private record Shared(String head, String bar) {}
}
