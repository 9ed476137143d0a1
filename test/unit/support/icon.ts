// Stands in for every icon, which only the build can load.
export default '<svg></svg>';
