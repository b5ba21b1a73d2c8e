package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.Host;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Redirect;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.nav.Tool;
import com.spawnite.wiki.internal.markdown.FrontMatter;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the addresses that forward: those of {@code redirects}, of front matter, and of the
 * manual's former tool.
 */
public final class Redirects {
  private final Wiki wiki;
  private final Problems problems;
  private final List<Redirect> all = new ArrayList<>();

  private Redirects(Wiki wiki, Problems problems) {
    this.wiki = wiki;
    this.problems = problems;
  }

  /**
   * Lists them.
   *
   * @param finder gives what a name or a path stands for, or null
   */
  public static List<Redirect> of(
      Wiki wiki, Function<String, @Nullable Target> finder, Problems problems) {
    Redirects found = new Redirects(wiki, problems);
    Host host = wiki.host();
    if (host == null) {
      for (DataNode line : wiki.settings().get("redirects", problems).fields()) {
        String written = line.requiredText("name the page or the entry that it leads to");
        Target to = written == null ? null : finder.apply(written);
        if (to != null) {
          found.add(line.key(), to, line.place(), true);
        } else if (written != null) {
          line.report(
              Code.INVALID_REDIRECT,
              "the redirect from " + line.key() + " leads to " + written + ", which is no page",
              "name a page's file, an entry as kind:name, or a whole address");
        }
      }
      wiki.nav().tool().redirects().stream()
          .filter(line -> wiki.settings().oldAddresses())
          .forEach(
              line ->
                  Stream.ofNullable(finder.apply(line.to()))
                      .forEach(to -> found.add(line.from(), to, line.place(), false)));
    }
    wiki.pages().stream()
        .filter(page -> page.source().equals(wiki.primary()) && page.role() != PageNode.Role.BODY)
        .forEach(found::addOf);
    return found.all;
  }

  private void addOf(PageNode page) {
    FrontMatter front = page.page().frontMatter();
    Target to = new Target.Internal(page.shownAt(), null);
    Host host = wiki.host();
    Tool tool = (host == null ? wiki.nav() : host.nav()).tool();
    SourcePath folder = page.source().pagesFolder();
    if (wiki.settings().oldAddresses() && page.path().isUnder(folder)) {
      tool.addressing()
          .of(page.path().within(folder), front, host == null ? null : host.label())
          .forEach(address -> add(address, to, page.place(), false));
    } else if (host == null && front.slug() != null && front.slug().startsWith("/")) {
      add(front.slug(), to, page.place(), false);
    }
    if (host == null) {
      front.oldAddresses().forEach(address -> add(address, to, page.place(), true));
    }
  }

  private void add(String address, Target to, Place place, boolean isAsked) {
    SourcePath path = SourcePath.ROOT.resolve(Percent.decode(address));
    if (path == null
        || address.matches("(?s).*(#|://).*")
        || !path.names().stream()
            .allMatch(name -> SafeNames.isPortable(name) && !name.startsWith("."))) {
      problems.add(
          isAsked ? Code.INVALID_REDIRECT : Code.LOST_ADDRESS,
          place,
          "no file can forward from " + address,
          "write a path from the site's root, without a host, a query or an anchor");
      return;
    }
    OutputPath from =
        new OutputPath(
            (path.extension().matches("html?") && !address.endsWith("/")
                    ? path
                    : path.child("index.html"))
                .value());
    // An old version's former address is not under its own folder.
    String language = wiki.languages().folder().substring(wiki.languages().base().length());
    all.add(
        new Redirect(
            wiki.host() == null ? from : wiki.languages().atRoot(new OutputPath(language + from)),
            to,
            place,
            isAsked));
  }
}
