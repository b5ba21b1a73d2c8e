package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.builtin.KindRole;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.Route;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.view.map.Groups;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The head of a kind's or an entry's page.
 *
 * @param what what it is: an entry's kind in words, or {@code Kind}
 * @param kind the name of that kind, which picks the icon
 * @param name the code name
 * @param book its page in the engine's manual
 * @param notes what a reader should know before going on
 */
public record Header(
    String title,
    String what,
    String kind,
    String name,
    List<Badge> badges,
    @Nullable Target image,
    @Nullable Target book,
    Target.@Nullable File source,
    @Nullable String description,
    @Nullable String phase,
    List<String> notes) {

  /** A word beside the title. */
  public record Badge(String label, String style) {
    static @Nullable Badge ofChange(EntryNode entry, Wiki wiki) {
      Wiki.Change change = wiki.change(entry);
      if (change == null) {
        return null;
      }
      return change == Wiki.Change.ADDED
          ? new Badge(wiki.messages().get("badge.new"), "success")
          : new Badge(wiki.messages().get("badge.changed"), "caution");
    }
  }

  public static Header of(KindNode kind, Wiki wiki) {
    PageNode introduction = kind.introduction();
    return new Header(
        kind.title(),
        wiki.messages().get("kind"),
        kind.name(),
        kind.name(),
        List.of(),
        kind.image(),
        book(kind.reference(), kind.info().page(), wiki),
        introduction == null ? null : introduction.file(),
        kind.info().description(),
        null,
        List.of());
  }

  public static Header of(EntryNode entry, Wiki wiki, Groups groups) {
    KindNode kind = entry.kind();
    String route = entry.entry().page();
    Reference reference =
        entry.reference() == null && route == null ? kind.reference() : entry.reference();
    return new Header(
        entry.title(),
        kind.singularTitle(),
        kind.name(),
        entry.name(),
        badges(entry, wiki),
        entry.image(),
        book(reference, route != null ? route : kind.info().page(), wiki),
        entry.sourceFile(),
        entry.description(),
        entry.entry().phase(),
        notes(entry, groups, wiki.messages()));
  }

  private static List<Badge> badges(EntryNode entry, Wiki wiki) {
    Badge engine =
        entry.tier() == Tier.GAME ? null : new Badge(wiki.messages().get("badge.engine"), "plain");
    return Stream.of(engine, Badge.ofChange(entry, wiki)).filter(Objects::nonNull).toList();
  }

  private static List<String> notes(EntryNode entry, Groups groups, Messages messages) {
    if (entry.isStub()) {
      return List.of(messages.get("stub"));
    }
    if (entry.isMissingFromRegistry()) {
      return List.of(messages.get("not-in-registry"));
    }
    if (entry.kind().role() == KindRole.SCENE && !groups.isRunningScene(entry)) {
      return List.of(messages.get("not-running"));
    }
    return List.of();
  }

  /** The published manual where there is one, else the bundled page. */
  private static @Nullable Target book(
      @Nullable Reference reference, @Nullable String route, Wiki wiki) {
    if (reference == null) {
      return route == null ? null : published(Route.parse(route), wiki.sources().get(0), wiki);
    }
    PageNode page = reference.page();
    String anchor = Excerpt.anchorOf(reference);
    Target published = published(new Route(page.route().path(), anchor), page.source(), wiki);
    return published != null ? published : new Target.Internal(page, anchor);
  }

  private static @Nullable Target published(Route route, Source source, Wiki wiki) {
    String site = source.settings().siteUrl();
    if (site == null || source.equals(wiki.primary())) {
      return null;
    }
    String path = Percent.encodePath(route.path()) + "/" + Percent.fragment(route.anchor());
    return new Target.External(site + path);
  }
}
