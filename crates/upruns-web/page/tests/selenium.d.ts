// Node.js needs this file's whole path, which the package's types do not know.
declare module "selenium-webdriver/remote/index.js" {
  export * from "selenium-webdriver/remote";
}
