package cineload.camel;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cineload.problem.Problem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.model.BeanDefinition;
import org.apache.camel.model.ExpressionNode;
import org.apache.camel.model.Model;
import org.apache.camel.model.ProcessDefinition;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.model.RouteConfigurationDefinition;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.model.SendDefinition;
import org.apache.camel.model.StopDefinition;
import org.apache.camel.model.ToDynamicDefinition;
import org.apache.camel.model.errorhandler.DeadLetterChannelDefinition;
import org.apache.camel.model.language.MethodCallExpression;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the mistakes in routes that Camel would accept, or would report without a line. */
final class RouteCheck {

  private static final Pattern INTERNAL = Pattern.compile("(direct|seda):(?://)?([^?]+).*");

  private final CamelContext camel;
  private final RouteProblems problems;
  private final Model model;
  private final Set<String> consumed = new HashSet<>();
  private final Map<String, Set<String>> calls = new HashMap<>();

  RouteCheck(CamelContext camel, RouteProblems problems) {
    this.problems = problems;
    this.camel = camel;
    this.model = requireNonNull(camel.getCamelContextExtension().getContextPlugin(Model.class));
  }

  /** Checks routes that are loaded but not yet built. */
  void run() {
    Set<String> ids = new HashSet<>();
    for (RouteDefinition route : model.getRouteDefinitions()) {
      internal(route.getInput(), route.getInput().getEndpointUri()).ifPresent(consumed::add);
      ids.add(route.getId());
    }
    Set<String> policies = new HashSet<>();
    for (RouteDefinition route : model.getRouteDefinitions()) {
      if (isOff(route)) {
        continue;
      }
      policies.add(route.getRouteConfigurationId());
      checkComponent(route.getInput(), route.getInput().getEndpointUri());
      String policy = route.getRouteConfigurationId();
      if (policy != null
          && policy.matches("[\\w-]+")
          && model.getRouteConfigurationDefinition(policy) == null) {
        throw problems.at(route, "there is no route configuration \"" + policy + "\"");
      }
      String caller = internal(route, route.getInput().getEndpointUri()).orElse("");
      checkAll(caller, route.getOutputs());
    }
    for (RouteConfigurationDefinition policy : model.getRouteConfigurationDefinitions()) {
      if (policies.contains(policy.getId())) {
        policy.getOnExceptions().forEach(step -> check("", step));
      }
      if (policy.getErrorHandler() != null
          && policy.getErrorHandler().getErrorHandlerType()
              instanceof DeadLetterChannelDefinition channel
          && internal(policy, channel.getDeadLetterUri())
              .filter(name -> !consumed.contains(name))
              .isPresent()) {
        throw Problem.usage(
            "No route consumes the dead-letter channel " + channel.getDeadLetterUri() + ".");
      }
    }
    for (String id : NeededRoutes.IDS) {
      if (!ids.contains(id)) {
        throw Problem.usage("The route \"" + id + "\" is needed, but no file defines it.");
      }
    }
  }

  RouteBindings.EditedHooks editedHooks() {
    return new RouteBindings.EditedHooks(
        !onlyLeadsTo("direct:row", "direct:record"),
        !onlyLeadsTo("direct:film", "direct:store"),
        !steps("direct:row-settled").stream().allMatch(StopDefinition.class::isInstance));
  }

  private boolean onlyLeadsTo(String consumed, String target) {
    List<ProcessorDefinition<?>> steps = steps(consumed);
    return steps.size() == 1
        && steps.get(0) instanceof SendDefinition<?> send
        && send.getEndpointUri().equals(target);
  }

  private List<ProcessorDefinition<?>> steps(String consumed) {
    return model.getRouteDefinitions().stream()
        .filter(
            route ->
                internal(route, route.getInput().getEndpointUri()).equals(Optional.of(consumed)))
        .flatMap(route -> route.getOutputs().stream())
        .filter(step -> !step.isAbstract())
        .toList();
  }

  private boolean isOff(RouteDefinition route) {
    return route.getPrecondition() != null
        && resolve(route, route.getPrecondition()).equals("false");
  }

  /** The caller is the direct: or seda: name of the step's route; empty if it has none. */
  private void check(String caller, ProcessorDefinition<?> step) {
    if (step instanceof SendDefinition<?> send) {
      checkTarget(caller, step, send.getEndpointUri());
    } else if (step instanceof ToDynamicDefinition send && !send.getUri().contains("${")) {
      checkTarget(caller, step, send.getUri());
    } else if (step instanceof ProcessDefinition process) {
      checkBean(step, process.getRef());
    } else if (step instanceof BeanDefinition bean) {
      checkBean(step, bean.getRef());
    } else if (step instanceof ExpressionNode node
        && node.getExpression() instanceof MethodCallExpression call) {
      checkBean(step, call.getRef());
    }
    checkAll(caller, step.getOutputs());
  }

  private void checkAll(String caller, List<ProcessorDefinition<?>> steps) {
    for (int i = 0; i < steps.size(); i++) {
      if (i > 0 && steps.get(i - 1) instanceof StopDefinition stop && !steps.get(i).isAbstract()) {
        throw problems.at(stop, "stop", "the steps after this stop would never run");
      }
      check(caller, steps.get(i));
    }
  }

  private void checkTarget(String caller, Object step, String uri) {
    checkComponent(step, uri);
    Optional<String> queue = internal(step, uri);
    if (queue.isPresent() && !consumed.contains(queue.get())) {
      throw problems.at(step, "no route consumes " + queue.get());
    }
    if (queue.filter(name -> name.startsWith("direct:")).isPresent()) {
      if (leadsTo(queue.get(), caller)) {
        throw problems.at(step, queue.get() + " leads back to this route, so it would never end");
      }
      calls.computeIfAbsent(caller, any -> new HashSet<>()).add(queue.get());
    }
    if (uri.startsWith("bean:")) {
      checkBean(step, uri.replaceFirst("bean:(//)?([^?.]*).*", "$2"));
    }
  }

  private boolean leadsTo(String from, String to) {
    return from.equals(to)
        || calls.getOrDefault(from, Set.of()).stream().anyMatch(next -> leadsTo(next, to));
  }

  private void checkComponent(Object step, String uri) {
    String scheme = StringUtils.substringBefore(resolve(step, uri), ':');
    if (camel.getComponent(scheme, true, false) == null) {
      throw problems.at(step, "there is no component \"" + scheme + "\" in the jar or in lib/");
    }
  }

  private void checkBean(Object step, @Nullable String name) {
    if (name != null
        && !name.contains(":")
        && camel.getRegistry().lookupByName(resolve(step, name)) == null) {
      throw problems.at(step, name, "there is no bean \"" + name + "\"");
    }
  }

  private Optional<String> internal(Object step, String uri) {
    Matcher name = INTERNAL.matcher(resolve(step, uri));
    return name.matches() ? Optional.of(name.group(1) + ":" + name.group(2)) : Optional.empty();
  }

  private String resolve(Object step, String text) {
    try {
      return requireNonNullElse(camel.resolvePropertyPlaceholders(text), text);
    } catch (IllegalArgumentException e) {
      throw problems.at(step, Problem.describe(e));
    }
  }
}
