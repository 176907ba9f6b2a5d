# Records what mclust makes of overlapping clusters: Rscript mclust.R, in this folder.
suppressMessages(library(mclust))
set.seed(1)
cloud <- function(n, centre) matrix(rnorm(3 * n), n) %*% matrix(rnorm(9), 3) + rep(centre, each = n)
points <- round(rbind(cloud(50, c(0, 0, 0)), cloud(40, c(4, 1, 0)), cloud(30, c(1, 4, 2))), 3)
start <- rep(1:3, c(40, 40, 40))
write.csv(data.frame(points, start), "mclust_points.csv", row.names = FALSE)

families <- c("EII", "VII", "EEE", "VVV", "EEV", "VEV")
fits <- lapply(families, function(family) {
  fit <- get(paste0("me", family))(points, unmap(start), control = emControl(tol = c(1e-13, 1e-13)))
  data.frame(family, loglik = fit$loglik, bic = bic(family, fit$loglik, nrow(points), 3, 3),
             mclust = as.character(packageVersion("mclust")))
})
write.csv(do.call(rbind, fits), "mclust_fits.csv", row.names = FALSE)
