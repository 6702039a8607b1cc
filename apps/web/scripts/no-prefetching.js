// Stands in for the scheduler behind Next's <Link> and router.prefetch, neither of which the site
// uses: the flow does the routing. Next would otherwise send its 4 kB to every visitor.
function nothing() {}

export {
  nothing as cancelPrefetchTask,
  nothing as isPrefetchTaskDirty,
  nothing as pingPrefetchScheduler,
  nothing as pingPrefetchTask,
  nothing as reschedulePrefetchTask,
  nothing as schedulePrefetchTask,
  nothing as startRevalidationCooldown,
};
