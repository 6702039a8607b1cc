// Loaded into the program before it starts. Its clock then gains 400 ms at every look, so that keys
// sent in one burst count as pressed one by one, and none is taken for a double press.
const { uptime } = process;
let looks = 0;

process.uptime = () => uptime() + 0.4 * looks++;
